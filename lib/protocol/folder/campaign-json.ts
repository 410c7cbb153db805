import { z } from "zod";
import { InputError } from "@/lib/formats/input-error";
import { readText, refuseFile, sizeOf, type Source } from "@/lib/formats/source";
import { parseRate } from "@/lib/formats/numbers";
import { recordsSchema } from "../campaign";
import { METHOD_VERSION } from "../evaluation";
import { planSchema } from "../plan";
import { profileSchema } from "../profile";
import { DEFAULT_PROFILE, SHIPPED_PROFILES } from "../profiles";

export const FOLDER_FORMAT = 1;
const MOST_BYTES = 50_000_000;

/** What an exported table's own file cannot say. */
const scoreFileSchema = z.strictObject({ file: z.string(), name: z.string().max(300), attackRows: z.int().min(0) });

const campaignJsonSchema = planSchema.extend({
  ...recordsSchema.shape,
  /** Present in an exported folder, whose files leave nothing open. */
  formatVersion: z.int().optional(),
  methodVersion: z.int().optional(),
  scoreFiles: z.array(scoreFileSchema).default([]),
});
export type CampaignJson = z.infer<typeof campaignJsonSchema>;

/** A file written by hand may name a shipped profile, take its figures by leaving them out, and write a claim as "0.01%". */
function withDefaults(source: Source, given: Record<string, unknown>): unknown {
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

export async function readCampaignJson(source: Source): Promise<CampaignJson> {
  if ((await sizeOf(source)) > MOST_BYTES) throw refuseFile(source, "it is larger than 50 MB");
  let text = "";
  for await (const piece of readText(source)) text += piece;
  let given: Record<string, unknown>;
  try {
    given = { ...JSON.parse(text) };
  } catch (error) {
    throw refuseFile(source, `it is not JSON: ${(error as Error).message}`);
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
