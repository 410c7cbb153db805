import { pick } from "es-toolkit";
import { z } from "zod";
import { fileOptionsSchema } from "@/lib/formats/file-options";
import { InputError, refuseFile } from "@/lib/formats/input-error";
import { parseRate } from "@/lib/formats/numbers";
import { isStorable } from "@/lib/formats/words";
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
  const written = Object.entries(claims ?? {}).map(([name, claim]) => [
    name,
    typeof claim === "string" ? (parseRate(claim) ?? claim) : claim,
  ]);
  return {
    countBy,
    timeLimitMs,
    scoreDirection: "similarity",
    ...given,
    profile,
    claims: { ...usual, ...Object.fromEntries(written) },
  };
}

function refuseUnstorable(key: string, value: unknown): unknown {
  if (typeof value === "string" && !isStorable(value))
    throw new Error(`${key} holds a character that cannot be stored`);
  return value;
}

export function parseCampaignJson(name: string, text: string): CampaignJson {
  const source = { name };
  let given: Record<string, unknown>;
  try {
    given = { ...JSON.parse(text, refuseUnstorable) };
  } catch (error) {
    throw refuseFile(source, `it is not JSON that can be used: ${(error as Error).message}`);
  }
  for (const [version, known] of Object.entries({ formatVersion: FOLDER_FORMAT, methodVersion: METHOD_VERSION })) {
    if (Number(given[version]) > known) {
      throw refuseFile(
        source,
        `its ${version} is ${given[version]}, and this release knows up to ${known}. Use a newer Upperbound`,
      );
    }
  }
  const parsed = campaignJsonSchema.safeParse(withDefaults(source, given));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => ({
    file: source.name,
    cause: [path.join("."), message].filter(Boolean).join(": "),
  }));
  throw new InputError(`${source.name} was not read.`, {
    problems: problems.slice(0, 100),
    unlisted: Math.max(0, problems.length - 100),
  });
}

const keysOf = <Shape extends object>(shape: Shape): (keyof Shape)[] => Object.keys(shape) as (keyof Shape)[];

export function planOf(json: CampaignJson): Plan {
  return pick(json, keysOf(planSchema.shape));
}

export function recordsOf(json: CampaignJson): CampaignRecords {
  return pick(json, keysOf(recordsSchema.shape));
}
