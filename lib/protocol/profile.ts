import { z } from "zod";
import { RATE_HINT } from "@/lib/formats/numbers";
import { MAX_REPLICATES, MIN_REPLICATES } from "@/lib/stats/method";
import { BOUND_NAMES } from "@/lib/stats/types";

export const rateSchema = z.number(RATE_HINT).gt(0, RATE_HINT).lt(1, RATE_HINT);

export const claimsSchema = z.strictObject({
  far: rateSchema.nullable().default(null),
  frr: rateSchema.nullable().default(null),
});

export const countBySchema = z.enum(["person", "instance"]);

/** A scheme's figures. A campaign keeps its own frozen copy. */
export const profileSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "Use lower-case letters, digits and hyphens"),
  name: z.string().trim().min(1).max(200),
  claims: claimsSchema,
  confidence: z.number().gt(0.5).lt(1),
  decidingBounds: z.array(z.enum(BOUND_NAMES)).min(1),
  replicates: z.int().min(MIN_REPLICATES).max(MAX_REPLICATES),
  independentTransactions: z.int().min(1).max(1000),
  countBy: countBySchema,
});
export type Profile = z.infer<typeof profileSchema>;
