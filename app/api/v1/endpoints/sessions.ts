import { z } from "zod";
import { VISIT_KINDS } from "@/lib/protocol/scheduling/diary";
import { getCalendar } from "@/lib/services/calendar/get-calendar";
import { bookSession } from "@/lib/services/sessions/book-session";
import { cancelSession } from "@/lib/services/sessions/cancel-session";
import { listSlots } from "@/lib/services/sessions/list-slots";
import { getSession, listSessions, sessionStateSchema } from "@/lib/services/sessions/list-sessions";
import { endSession } from "@/lib/services/station/end-session";
import { startSession } from "@/lib/services/station/start-session";
import { setAttendance } from "@/lib/services/visits/set-attendance";
import { endpoint } from "../endpoint";
import { cutPage, pageOf, PAGING } from "../paging";

const sessionAnswer = z
  .object({
    id: z.uuid(),
    version: z.int(),
    subject: z.string(),
    kind: z.enum(VISIT_KINDS),
    state: sessionStateSchema,
    startsAt: z.date(),
    endsAt: z.date(),
    stationId: z.uuid(),
    station: z.string(),
    serial: z.string().describe("Of the device unit"),
  })
  .meta({ id: "Session" });

const stationAnswer = z.object({ id: z.uuid(), name: z.string(), serial: z.string().nullable() });

export const SESSIONS = [
  endpoint("GET /campaigns/{campaignId}/stations", {
    name: "listStations",
    scope: "sessions:read",
    summary: "The stations, each with its device unit",
    service: getCalendar,
    extra: PAGING,
    answer: pageOf(stationAnswer),
    run: async ({ call, input }) => cutPage((await call()).stations, input),
  }),
  endpoint("GET /campaigns/{campaignId}/sessions", {
    name: "listSessions",
    scope: "sessions:read",
    summary: "Sessions in order of their booked time",
    service: listSessions,
    extra: PAGING,
    answer: pageOf(sessionAnswer),
    run: async ({ call, input }) => cutPage(await call(), input),
  }),
  endpoint("GET /campaigns/{campaignId}/sessions/{sessionId}", {
    name: "getSession",
    scope: "sessions:read",
    summary: "A session",
    service: getSession,
    answer: sessionAnswer,
  }),
  endpoint("GET /campaigns/{campaignId}/next-slot", {
    name: "getNextSlot",
    scope: "sessions:write",
    summary: "The first slot, from a date on, in which a person's visit can be booked",
    service: listSlots,
    without: ["sessionId", "stationId"],
    answer: z.object({ slot: z.object({ stationId: z.uuid(), start: z.date() }).nullable() }),
    async run({ call }) {
      const { next } = await call();
      return { slot: next ? { ...next, start: new Date(next.start) } : null };
    },
  }),
  endpoint("POST /campaigns/{campaignId}/sessions", {
    name: "bookSession",
    scope: "sessions:write",
    summary: "Book a session",
    service: bookSession,
    creates: true,
    answer: z.object({ sessionId: z.uuid() }),
  }),
  endpoint("POST /campaigns/{campaignId}/sessions/{sessionId}/cancel", {
    name: "cancelSession",
    scope: "sessions:write",
    summary: "Cancel a booking",
    service: cancelSession,
  }),
  endpoint("POST /campaigns/{campaignId}/sessions/{sessionId}/attendance", {
    name: "setAttendance",
    scope: "sessions:write",
    summary: "Check a person in, record a no-show, or take either back",
    service: setAttendance,
    answer: z.object({ version: z.int() }),
  }),
  endpoint("POST /campaigns/{campaignId}/sessions/{sessionId}/start", {
    name: "startSession",
    scope: "sessions:write",
    summary: "Start a session, with the checks that the station makes",
    service: startSession,
  }),
  endpoint("POST /campaigns/{campaignId}/sessions/{sessionId}/finish", {
    name: "finishSession",
    scope: "sessions:write",
    summary: "Finish a session",
    service: endSession,
  }),
];
