import { z } from "zod";
import { HOUR_MS } from "@/lib/formats/durations";
import { RATE_HINT } from "@/lib/formats/numbers";
import { textSchema } from "@/lib/formats/text-schema";
import { MAX_REPLICATES, MIN_REPLICATES } from "@/lib/stats/method";
import { BOUND_NAMES } from "@/lib/stats/types";
import { groupsSchema, shareSchema } from "./attributes";
import { proseSchema } from "./text";

export const rateSchema = z.number(RATE_HINT).gt(0, RATE_HINT).lt(1, RATE_HINT);

export const claimsSchema = z.strictObject({
  far: rateSchema.nullable().default(null),
  frr: rateSchema.nullable().default(null),
});

export const countBySchema = z.enum(["person", "instance"]);

/** 0 means no limit (3.4). */
export const timeLimitSchema = z.int("Enter a time of up to an hour").min(0).max(HOUR_MS);

const optionalCount = z.int().min(1).max(1_000_000).nullable();

/** A scheme's figures. A campaign keeps its own frozen copy. */
export const profileSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "Use lower-case letters, digits and hyphens"),
  name: textSchema.trim().min(1, "Give the profile a name").max(200),
  source: proseSchema,
  /** What was not checked against the scheme's own text. */
  unchecked: proseSchema,
  claims: claimsSchema,
  confidence: z.number("Enter a confidence above 50 % and below 100 %").gt(0.5).lt(1),
  // Without the floor, a test with no errors would have a bound of 0.
  decidingBounds: z
    .array(z.enum(BOUND_NAMES))
    .refine((names) => names.includes("ruleOfThree") && names.length > 1, "Name the Rule of 3 and at least one more"),
  replicates: z.int().min(MIN_REPLICATES).max(MAX_REPLICATES),
  /** The mated transactions of a subject that count. */
  transactionCap: z.int().min(1).max(1000),
  independentTransactions: z.int().min(1).max(1000),
  countBy: countBySchema,
  /** Between an instance's sessions, in elapsed hours or calendar days. A size of 0 allows one visit. */
  gap: z.strictObject({ size: z.int().min(0).max(10_000), unit: z.enum(["hours", "days"]) }),
  timeLimitMs: timeLimitSchema,
  leastSubjects: optionalCount,
  leastPeople: optionalCount,
  leastAge: optionalCount,
  /** Non-mated comparisons must number at least 1/((1 − confidence) · FAR). */
  needsComparisonCount: z.boolean(),
  /** Failed enrolments after which an instance has failed to enrol. */
  enrolmentTries: optionalCount,
  /** The FRR that every group of gender, age and skin tone, and every group with a quota, must be shown to keep to. */
  groupFrrLimit: rateSchema.nullable().default(null),
  quotas: groupsSchema({ least: shareSchema, most: shareSchema }).refine(
    (quotas) => quotas.every(({ least, most }) => least <= most),
    "A quota's least share is above its most",
  ),
});
export type Profile = z.infer<typeof profileSchema>;
