import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { normaliseInstance } from "@/lib/formats/words";
import { DEFAULT_METHOD, MAX_SEED } from "@/lib/stats/method";
import { type Attribute, groupsSchema, shareSchema } from "./attributes";
import { localTime } from "./local-date";
import { MODALITIES } from "./modality";
import { claimsSchema, countBySchema, profileSchema, rateSchema, timeLimitSchema } from "./profile";
import { truthfullyNamed } from "./profiles";
import { labelSchema } from "./text";
import { conditionsSchema, toeSchema } from "./toe";

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    // Intl also takes abbreviations such as BST, which there means Bangladesh.
    localTime(0, name);
    return true;
  } catch {
    return false;
  }
}

function refuseExcess(groups: { attribute: Attribute; share: number }[], context: z.RefinementCtx): void {
  const totals = new Map<Attribute, number>();
  groups.forEach(({ attribute, share }, at) => {
    const total = (totals.get(attribute) ?? 0) + share;
    totals.set(attribute, total);
    // Published shares are rounded, and may add up to a little more than the whole.
    if (total > 1.02) context.addIssue({ code: "custom", path: [at, "share"], message: "The total is over 100 %" });
  });
}

/** What a lab fixes before it collects anything. */
export const planSchema = z.strictObject({
  name: textSchema.trim().min(1, "Give the campaign a name").max(200),
  profile: profileSchema.overwrite(truthfullyNamed),
  timeZone: z.string().refine(isTimeZone, "Name a time zone, such as Europe/Berlin"),
  modality: z.enum(MODALITIES),
  threshold: z.number("Enter the matcher's threshold as a number"),
  scoreDirection: z.enum(["similarity", "distance"]),
  maxAttempts: z.int().min(1).max(100),
  countBy: countBySchema,
  claims: claimsSchema,
  /** What the vendor states from its own tests. They are checked, and no verdict depends on them. */
  attestedFar: rateSchema.nullable().default(null),
  attestedFrr: rateSchema.nullable().default(null),
  seed: z.int().min(0).max(MAX_SEED).default(DEFAULT_METHOD.seed),
  /** A test of offline scores alone, with no device log to check them against. Its verdicts say so. */
  offlineOnly: z.boolean().default(false),
  /** Of each pair of people, one's probes against the other's references are enough. */
  oneWay: z.boolean().default(false),
  /** The share of attempts on which the device and the offline scores may disagree. */
  mismatchTolerance: z.number("Enter a share from 0 to 50 %").min(0).max(0.5).default(0),
  timeLimitMs: timeLimitSchema.default(0),
  enrolmentAttempts: z.int().min(1).max(1000).nullable().default(null),
  enrolmentTimeLimitMs: timeLimitSchema.default(0),
  /** People to recruit, the instances that each gives by default, and each subject's mated transactions. */
  people: z.int().min(2).max(100_000).nullable().default(null),
  instances: z.array(labelSchema.min(1).overwrite(normaliseInstance)).max(10).default([]),
  transactions: z.int().min(1).max(1000).default(5),
  /** The population that the device is sold to, which the crew should resemble (6.1.2). */
  market: groupsSchema({ share: shareSchema }).superRefine(refuseExcess).default([]),
  toe: toeSchema.prefault({}),
  conditions: conditionsSchema.prefault({}),
});
export type Plan = z.infer<typeof planSchema>;
