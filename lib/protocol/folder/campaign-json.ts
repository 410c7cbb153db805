import { pick } from "es-toolkit";
import { z } from "zod";
import { fileOptionsSchema } from "@/lib/formats/file-options";
import { refuseFile } from "@/lib/formats/input-error";
import { checkedJson, parseJson, refuseNewer } from "@/lib/formats/json-text";
import { parseRate } from "@/lib/formats/numbers";
import { type CampaignRecords, recordsSchema } from "../campaign";
import { METHOD_VERSION } from "../evaluation";
import { type Plan, planSchema } from "../plan";
import { profileSchema } from "../profile";
import { DEFAULT_PROFILE, SHIPPED_PROFILES } from "../profiles";

export const FOLDER_FORMAT = 1;

/** How to read one file: the answers to its questions, and the attack rows that an export left out of it. */
const fileSchema = fileOptionsSchema.extend({ attackRows: z.int().min(0).optional() });

const campaignJsonSchema = planSchema.extend({
  ...recordsSchema.shape,
  formatVersion: z.int().optional(),
  methodVersion: z.int().optional(),
  files: z.record(z.string(), fileSchema).default({}),
});
export type CampaignJson = z.infer<typeof campaignJsonSchema>;

/** A file written by hand may name a shipped profile, take its figures by leaving them out, and write a claim as "0.01%". */
function withDefaults(source: { name: string }, given: Record<string, unknown>): unknown {
  const { profile: named = DEFAULT_PROFILE.id, claims } = given;
  const profile = typeof named === "string" ? SHIPPED_PROFILES.find(({ id }) => id === named) : named;
  if (!profile)
    throw refuseFile(
      source,
      `there is no profile "${named}". Choose from: ${SHIPPED_PROFILES.map(({ id }) => id).join(", ")}`,
    );
  const { countBy, timeLimitMs, claims: usual } = profileSchema.safeParse(profile).data ?? DEFAULT_PROFILE;
  const asRate = (rate: unknown): unknown => (typeof rate === "string" ? (parseRate(rate) ?? rate) : rate);
  const written = Object.entries(claims ?? {}).map(([name, claim]) => [name, asRate(claim)]);
  return {
    countBy,
    timeLimitMs,
    scoreDirection: "similarity",
    ...given,
    attestedFar: asRate(given.attestedFar),
    attestedFrr: asRate(given.attestedFrr),
    profile,
    claims: { ...usual, ...Object.fromEntries(written) },
  };
}

export function parseCampaignJson(name: string, text: string): CampaignJson {
  const given = parseJson(name, text);
  refuseNewer(name, given, { formatVersion: FOLDER_FORMAT, methodVersion: METHOD_VERSION });
  return checkedJson(name, campaignJsonSchema, withDefaults({ name }, given));
}

const keysOf = <Shape extends object>(shape: Shape): (keyof Shape)[] => Object.keys(shape) as (keyof Shape)[];

export function planOf(json: CampaignJson): Plan {
  return pick(json, keysOf(planSchema.shape));
}

export function recordsOf(json: CampaignJson): CampaignRecords {
  return pick(json, keysOf(recordsSchema.shape));
}
