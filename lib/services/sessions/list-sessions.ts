import { eq, gte, lt } from "drizzle-orm";
import { z } from "zod";
import { crewMembers } from "@/db/schema/crew";
import { sessions, sessionState } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { codeSchema, instantSchema } from "@/lib/protocol/text";
import { inCampaignSchema } from "@/lib/services/schemas";
import { atStationSchema } from "@/lib/services/station/schemas";
import { loadVisit, loadVisits } from "@/lib/services/visits/records";

export const sessionStateSchema = z.enum(sessionState.enumValues);

/** In order of their booked time, which `from` and `before` bound. */
export const listSessions = defineRead({
  name: "list-sessions",
  input: inCampaignSchema.extend({
    subject: codeSchema.optional(),
    state: sessionStateSchema.optional(),
    serial: codeSchema.optional(),
    from: instantSchema.optional(),
    before: instantSchema.optional(),
  }),
  permission: "campaign.read",
  run({ db, input: { campaignId, subject, state, serial, from, before } }) {
    const conditions = [
      subject && eq(crewMembers.subject, subject),
      state && eq(sessions.state, state),
      serial && eq(sessions.serial, serial),
      from && gte(sessions.startsAt, new Date(from)),
      before && lt(sessions.startsAt, new Date(before)),
    ];
    return loadVisits(db, campaignId, ...conditions.flatMap((condition) => condition || []));
  },
});

export const getSession = defineRead({
  name: "get-session",
  input: atStationSchema,
  permission: "campaign.read",
  run: ({ db, input }) => loadVisit({ tx: db, input }),
});
