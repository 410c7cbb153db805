import { z } from "zod";
import { particularsSchema } from "../particulars";

export const reportJsonSchema = particularsSchema.extend({
  /** The SHA-256 of the crew, log and score files that an export made from `inputs`. */
  exported: z.array(z.hash("sha256")).default([]),
});
export type ReportJson = z.infer<typeof reportJsonSchema>;
