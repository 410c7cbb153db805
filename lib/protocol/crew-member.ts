import { z } from "zod";
import { isBlank, normaliseInstance } from "@/lib/formats/words";
import { codeSchema, labelSchema } from "./text";

export const GENDERS = ["female", "male", "other", "undisclosed"] as const;

/** A drop-out's data count. Withdrawn consent leaves them out. A reserve has not been asked to take part yet. */
export const CREW_STATUSES = ["active", "reserve", "dropped-out", "withdrawn"] as const;

// "N/A" must not pass for a consent form or an ethnicity.
const text = labelSchema.overwrite((value) => (isBlank(value) ? "" : value));
const label = text.default("");
const yesOrNo = z.boolean().nullable().default(null);

/** One line of a campaign's roster. It holds no name or contact. Null and "" mean not recorded. */
export const crewMemberSchema = z.strictObject({
  subject: codeSchema,
  status: z.enum(CREW_STATUSES).default("active"),
  age: z
    .union([z.int().min(0).max(120), z.literal("undisclosed")], "Enter the age in whole years")
    .nullable()
    .default(null),
  gender: z.enum(GENDERS).nullable().default(null),
  eyeColour: text.toLowerCase().default(""),
  ethnicity: label,
  /** On the ten-step Monk scale. */
  skinTone: z.int().min(1).max(10).nullable().default(null),
  language: label,
  /** Taken as it is, since "none" is an answer. */
  accent: labelSchema.default(""),
  /** Empty means the plan's. */
  instances: z
    .array(
      labelSchema
        .min(1)
        .regex(/^[^;,|]*$/, "Name one instance")
        .overwrite(normaliseInstance),
    )
    .max(10)
    .default([]),
  /** With this type of device (6.1.1). */
  familiar: yesOrNo,
  /** Told to make their best effort and to follow the device's guidance (6.1.1). */
  briefed: yesOrNo,
  trained: yesOrNo,
  consentForm: label,
  consentDate: z.iso.date().nullable().default(null),
  shareWithVendor: yesOrNo,
});
export type CrewMember = z.infer<typeof crewMemberSchema>;

export function hasConsent({ consentForm, consentDate }: CrewMember): boolean {
  return Boolean(consentForm && consentDate);
}
