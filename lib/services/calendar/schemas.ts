import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { VISIT_KINDS } from "@/lib/protocol/scheduling/diary";
import { availabilitySchema, calendarSchema, dateSchema } from "@/lib/protocol/scheduling/hours";
import { codeSchema, instantSchema, labelSchema } from "@/lib/protocol/text";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";

/** Zero until the record is first saved. */
const firstVersion = z.int().min(0).default(0);
const optionalText = textSchema.trim().max(2000).default("");

const equipment = { unitId: idSchema.nullable().default(null), evaluatorId: idSchema.nullable().default(null) };

export const addStationSchema = inCampaignSchema.extend({ name: labelSchema.min(1, "Enter a name"), ...equipment });
export const removeStationSchema = inCampaignSchema.extend({ stationId: idSchema, version: versionSchema });
export const updateStationSchema = removeStationSchema.extend(equipment);

export const updateCalendarSchema = inCampaignSchema.extend({ version: firstVersion, calendar: calendarSchema });

export const updateAvailabilitySchema = inCampaignSchema.extend({
  subject: codeSchema,
  version: firstVersion,
  availability: availabilitySchema,
});

const visit = { subject: codeSchema, kind: z.enum(VISIT_KINDS) };
const place = {
  stationId: idSchema,
  start: instantSchema.refine((start) => dateSchema.safeParse(start.slice(0, 10)).success, "Check the year"),
  overrideReason: optionalText,
};
const storedSession = inCampaignSchema.extend({ sessionId: idSchema, version: versionSchema });

export const bookSessionSchema = inCampaignSchema.extend({ ...visit, ...place });
export const moveSessionSchema = storedSession.extend(place);
export const cancelSessionSchema = storedSession.extend({ reason: optionalText });

export const listSlotsSchema = inCampaignSchema.extend({
  ...visit,
  date: dateSchema,
  /** Without it, each time is offered at the station that suits best. */
  stationId: idSchema.nullable().default(null),
  /** The session that is being moved, which is not in its own way. */
  sessionId: idSchema.nullable().default(null),
});

export const getCalendarDaysSchema = inCampaignSchema.extend({
  view: z.enum(["day", "week"]).default("day"),
  /** Without it, the day of `sessionId`, or else today. */
  date: dateSchema.nullable().default(null),
  sessionId: idSchema.nullable().default(null),
});

export const previewScheduleSchema = inCampaignSchema.extend({
  /** The first day. Without it, tomorrow, or the day of the first session given up if that is later. */
  from: dateSchema.nullable().default(null),
  /** Without them, everyone. */
  subjects: z.array(codeSchema).max(100_000).nullable().default(null),
  /** Gives up these people's coming sessions that are merely booked, and books them afresh. */
  release: z.boolean().default(false),
  /** In place of both: whoever has a session that can no longer take place gives up that one and their later ones. */
  stranded: z.boolean().default(false),
});
export type ScheduleRequest = z.output<typeof previewScheduleSchema>;

export const commitScheduleSchema = previewScheduleSchema.extend({ digest: z.string().max(64) });
export const undoScheduleSchema = inCampaignSchema.extend({ batchId: idSchema });
