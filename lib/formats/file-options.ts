import { z } from "zod";
import { mappingSchema, patternSchema, subjectTableSchema } from "./mapping";
import { textSchema } from "./text-schema";

/** The answers that a file can need. The command line has an option of the same name for each. */
export const fileOptionsSchema = z.strictObject({
  encoding: z.string().max(40).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  /** Whether codes that differ only in letter case or leading zeros are one person. */
  codes: z.enum(["exact", "loose"]).optional(),
  /** Scores that mark a failed comparison, separated by spaces. `none` says that the other suspects are real scores. */
  failureScore: z.string().max(200).optional(),
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  /** Which instant a local time is, where a clock change skipped or repeated it. */
  clockChange: z.enum(["earlier", "later"]).optional(),
  transactionIds: z.enum(["unique", "per-visit"]).optional(),
  /** The unit of a log's rows that name neither it nor their subject. */
  device: textSchema.trim().min(1).max(200).optional(),
  /** Of the first date in an Android log that gives none. */
  year: z
    .string()
    .regex(/^[12]\d{3}$/)
    .optional(),
  /** A log's rows may lack their subject and kind, though the campaign has no session to give them. */
  unnamedRows: z.literal("wait").optional(),
  /** Which of a workbook's sheets to read. */
  sheet: z.string().max(200).optional(),
  mapping: mappingSchema.optional(),
  /** For every template column that the mapping has no pattern for. */
  namePattern: patternSchema.optional(),
  /** A probe and a reference with one template name were made from different samples. */
  sameName: z.literal("different").optional(),
  subjects: subjectTableSchema.optional(),
});

export type FileOptions = z.infer<typeof fileOptionsSchema>;
