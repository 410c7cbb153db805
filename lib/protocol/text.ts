import { z } from "zod";
import { LIMITS } from "@/lib/formats/limits";
import { textSchema } from "@/lib/formats/text-schema";

/** Optional prose. Blank means not recorded. */
export const proseSchema = textSchema.trim().max(5000).default("");

/** A word or an id that must come back unchanged from a cell of a CSV file. */
export const labelSchema = textSchema
  .trim()
  .normalize("NFC")
  .max(LIMITS.codeLength)
  .regex(/^[^\p{Cc}]*$/u, "Leave out line breaks and tabs")
  .refine((text) => !/^=?".*"$/.test(text), "Leave out the quotation marks");

export const codeSchema = labelSchema.min(1, "Enter a code");

export const reasonSchema = textSchema.trim().min(1, "Give a reason").max(2000);

export const instantSchema = z.iso.datetime({ offset: true });

/** Who made a decision, by the name of their account, and when. */
export const signature = { by: z.string().max(200), at: instantSchema };
