import { z } from "zod";
import { LIMITS } from "./limits";
import { patternFault } from "./name-pattern";
import { textSchema } from "./text-schema";

const name = textSchema.max(200);

function recordOf<Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> {
  return z
    .record(name, value)
    .refine((record) => Object.keys(record).length <= 1000, "It has more than 1,000 entries")
    .optional();
}

const TIME_UNITS = ["s", "ms", "us", "ns"] as const;

export const patternSchema = name.superRefine((text, context) => {
  const message = patternFault(text);
  if (message) context.addIssue({ code: "custom", message });
});

/** How to read a layout that is not known. `columns` is keyed by the file's names, and the rest by `TARGET_COLUMNS`. */
export const mappingSchema = z.strictObject({
  /** The file has no header, and its columns are called "1", "2" and so on. */
  headerless: z.boolean().optional(),
  /** Which of our columns each one is, or null to ignore it. One that is not listed is recognised by its name. */
  columns: recordOf(name.nullable()),
  /** A value for every row, for a column that the file lacks. */
  constants: recordOf(name),
  /** What the file's words mean, as in `{ outcome: { "0x00": "accept" } }`. Other values are read as they stand. */
  values: recordOf(recordOf(name).unwrap()),
  /** For a timestamp, the unit in which it counts from 1970. */
  units: z
    .strictObject({ timestamp: z.enum(TIME_UNITS), duration_ms: z.enum(TIME_UNITS) })
    .partial()
    .optional(),
  /** What a template column's names hold, as in `{ probe_template: "{subject}_{instance}_{*}.iso" }`. */
  patterns: recordOf(patternSchema),
});

export type Mapping = z.infer<typeof mappingSchema>;

/** Whose each template is, where its name does not say. */
export const subjectTableSchema = z
  .array(z.strictObject({ template: name, subject: name.min(1), instance: name.optional() }))
  .max(LIMITS.templates);

export type SubjectTable = z.infer<typeof subjectTableSchema>;
