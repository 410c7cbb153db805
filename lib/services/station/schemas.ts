import { z } from "zod";
import { CONDITION_LABELS, observationSchema } from "@/lib/protocol/campaign";
import { RECORDINGS } from "@/lib/protocol/station/run";
import { resultSchema, tapSchema } from "@/lib/protocol/station/tap";
import { labelSchema, reasonSchema } from "@/lib/protocol/text";
import { overrideSchema } from "@/lib/services/people/schemas";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

export const atStationSchema = inCampaignSchema.extend({ sessionId: idSchema });

const ticked = z.boolean().default(false);

export const startSessionSchema = atStationSchema.extend({
  consentConfirmed: ticked,
  referencesLoaded: ticked,
  build: labelSchema.min(1, "Enter the build that the unit shows"),
  despiteBuild: overrideSchema,
  recording: z.enum(RECORDINGS, "Choose one"),
  /** A lab manager's, for starting before the gap has passed. */
  reason: reasonSchema.or(z.literal("")).default(""),
});

export const recordTapSchema = atStationSchema.extend({ tap: tapSchema });

export const NOTE_KINDS = ["conditions", "eyewear", "help-given", "selfie-stick"] as const;

export const noteAtStationSchema = atStationSchema.extend({
  kind: z.enum([...NOTE_KINDS, ...(Object.keys(CONDITION_LABELS) as (keyof typeof CONDITION_LABELS)[])]),
  note: observationSchema.shape.note,
});

export const correctEntrySchema = atStationSchema.extend({
  entryId: idSchema,
  version: versionSchema,
  /** Null removes the entry. */
  after: resultSchema.nullable(),
  reason: reasonSchema,
});

export const endSessionSchema = atStationSchema.extend({ referencesWiped: ticked });
