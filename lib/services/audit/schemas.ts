import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { dateSchema } from "@/lib/protocol/scheduling/hours";
import { idSchema } from "@/lib/services/schemas";

/** Without a campaign, the lab's own chain: accounts, people, profiles and settings. */
export const chainSchema = z.object({ campaignId: idSchema.optional() });

const wordSchema = textSchema.trim().max(200).nullish();

export const historyFilterSchema = chainSchema.extend({
  /** A user's id. */
  person: wordSchema,
  action: wordSchema,
  /** A kind of record, and with `record` the id of one of that kind. */
  type: wordSchema,
  record: wordSchema,
  /** Whole days on the campaign's clock, both included. */
  from: dateSchema.nullish(),
  to: dateSchema.nullish(),
  q: wordSchema,
});
export type HistoryFilter = z.output<typeof historyFilterSchema>;

export const listAuditEntriesSchema = historyFilterSchema.extend({
  /** In place of a campaign. */
  studyId: idSchema.optional(),
  /** The page that lies just below this position, or just above `after`. */
  before: z.int32().min(1).nullish(),
  after: z.int32().min(0).nullish(),
  limit: z.int().min(1).max(200).default(50),
});

export const checkHistorySchema = chainSchema.extend({
  /** An audit head as a report prints it. */
  head: z
    .object({
      length: z.coerce
        .string()
        .overwrite((count) => count.replace(/[\s,]/g, ""))
        .regex(/^[1-9]\d{0,8}$/, "Enter the number of entries")
        .transform(Number),
      hash: z
        .string()
        .max(200)
        // Copied from a PDF, it may have been broken over lines.
        .overwrite((hash) => hash.replace(/[\s\u200b]/g, "").toLowerCase())
        .regex(/^[0-9a-f]{64}$/, "Enter all 64 characters of the hash, which are 0 to 9 and a to f"),
    })
    .optional(),
});
