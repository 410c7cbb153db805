import { z } from "zod";
import { ATTEMPT_KINDS, OUTCOMES } from "@/lib/formats/attempt";
import { fileOptionsSchema } from "@/lib/formats/file-options";
import { instantSchema, labelSchema } from "@/lib/protocol/text";
import { inCampaignSchema } from "@/lib/services/schemas";

const MOST_ATTEMPTS = 10_000;

const text = labelSchema.optional();

/** A row of a device log. Only the types are checked here: the rules are those of the log's reader. */
export const postedAttemptSchema = z.strictObject({
  timestamp: instantSchema.describe("Its start, with the offset from UTC"),
  subject: text.describe("Without it, the session that held `device` at that time gives it"),
  kind: z.enum(ATTEMPT_KINDS).optional(),
  outcome: z.enum(OUTCOMES),
  device: text,
  instance: text,
  transaction: text.describe("Without it, the attempt is a transaction of its own"),
  attempt: z.int().optional().describe("Its number in the transaction, from 1"),
  durationMs: z.number().optional(),
  score: z.number().optional(),
  sampleId: text,
  build: text,
  referenceSubject: text,
  referenceInstance: text,
});
export type PostedAttempt = z.output<typeof postedAttemptSchema>;

export const postAttemptsSchema = inCampaignSchema.extend({
  attempts: z.array(postedAttemptSchema).min(1).max(MOST_ATTEMPTS),
  /** Ids that restart at each visit can be told apart only in a whole file. */
  options: fileOptionsSchema
    .pick({ codes: true })
    .extend({ transactionIds: z.literal("unique").optional() })
    .default({}),
});
