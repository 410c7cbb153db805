import { z } from "zod";
import { dateSchema } from "@/lib/protocol/scheduling/hours";
import { codeSchema, proseSchema, reasonSchema } from "@/lib/protocol/text";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

/** Without a date, today's in the campaign's zone. */
export const getDaySchema = inCampaignSchema.extend({ date: dateSchema.optional() });

export const ofSubjectSchema = inCampaignSchema.extend({ subject: codeSchema });

export const ofEvaluatorSchema = inCampaignSchema.extend({ evaluatorId: idSchema });

const ofSessionSchema = inCampaignSchema.extend({ sessionId: idSchema });

/** "Booked" takes a check-in or a no-show back. */
export const setAttendanceSchema = ofSessionSchema.extend({
  version: versionSchema,
  state: z.enum(["checked-in", "no-show", "booked"]),
});

export const CALL_LABELS = { reached: "Reached", "left-message": "Left a message", "no-answer": "No answer" } as const;

export const recordCallSchema = ofSubjectSchema.extend({
  outcome: z.enum(Object.keys(CALL_LABELS) as (keyof typeof CALL_LABELS)[]),
});

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

export const recordIncentiveSchema = ofSessionSchema.extend({
  amount: z
    .number()
    .min(0, "An amount cannot be negative")
    .max(100_000_000)
    .refine((amount) => Number(amount.toFixed(3)) === amount, "Give at most three decimals"),
  currency: z
    .string()
    .trim()
    .toUpperCase()
    .refine((code) => CURRENCIES.has(code), "Enter a currency's code, such as EUR or USD"),
});

export const correctIncentiveSchema = recordIncentiveSchema.extend({ version: versionSchema, reason: reasonSchema });

export const removeIncentiveSchema = ofSessionSchema.extend({ version: versionSchema, reason: reasonSchema });

export const recordIncidentSchema = inCampaignSchema.extend({
  serial: codeSchema.nullable().default(null),
  /** In the campaign's zone. */
  at: z.iso.datetime({ local: true, precision: -1, message: "Enter a date and a time" }).regex(/^2.*\d$/, {
    message: "Enter a date and a time",
  }),
  note: proseSchema.refine(Boolean, "Say what happened"),
});

export const removeIncidentSchema = inCampaignSchema.extend({ incidentId: idSchema, reason: reasonSchema });
