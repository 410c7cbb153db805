import { z } from "zod";
import { planSchema } from "@/lib/protocol/plan";
import { reasonSchema } from "@/lib/protocol/text";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

/** `copyOf` is the campaign whose device units the new one takes over. */
export const createCampaignSchema = z.object({ plan: planSchema, copyOf: idSchema.optional() });

/** Only an amendment needs one. */
export const optionalReasonSchema = z
  .string()
  .trim()
  .transform((text) => text || undefined)
  .pipe(reasonSchema.optional())
  .optional();

export const updatePlanSchema = inCampaignSchema.extend({
  version: versionSchema,
  plan: planSchema,
  reason: optionalReasonSchema,
});

const wallClockSchema = z.iso.datetime({ local: true }).refine((text) => !text.endsWith("Z"));

export const beginCollectionSchema = inCampaignSchema.extend({
  /** On the clock of the plan's time zone. Blank means now. */
  pilotEnd: z
    .string()
    .refine((text) => text === "" || wallClockSchema.safeParse(text).success, "Enter a date and a time")
    .default(""),
});

export const archiveCampaignSchema = inCampaignSchema.extend({ archived: z.boolean() });
