import { and, gte, inArray, lt, ne, or } from "drizzle-orm";
import { range } from "es-toolkit";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { Day, type Span } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { FREED, isStanding, spanOf, type StoredSession } from "@/lib/services/sessions/records";
import { loadVisit, loadVisitsIn, type Visit } from "@/lib/services/visits/records";
import { loadCalendar, loadStations } from "./records";
import { getCalendarDaysSchema } from "./schemas";

export interface SessionView
  extends Span, Pick<StoredSession, "id" | "version" | "kind" | "state" | "stationId" | "serial" | "overrideReason"> {
  subject: string;
  station: string;
}

export interface CalendarDay extends Span {
  date: string;
  openings: Span[];
  sessions: SessionView[];
  /** When other campaigns have a station, or the unit that stands there. It says nothing else of them. */
  taken: (Span & { stationId: string })[];
}

function viewOf(visit: Visit): SessionView {
  const { id, version, kind, state, stationId, serial, overrideReason, subject, station } = visit;
  return { id, version, kind, state, stationId, serial, overrideReason, subject, station, ...spanOf(visit) };
}

/** A day, or its week from Monday, on the campaign's clock. */
export const getCalendarDays = defineRead({
  name: "get-calendar-days",
  input: getCalendarDaysSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId, view, date, sessionId } }) {
    const { timeZone } = (await loadCampaign(db, campaignId)).plan;
    const { calendar } = await loadCalendar(db, campaignId);
    const places = await loadStations(db, campaignId);
    const session = sessionId ? viewOf(await loadVisit({ tx: db, input: { campaignId, sessionId } })) : null;
    const today = Day.at(Date.now(), timeZone);
    const chosen = date ? Day.on(date, timeZone) : session ? Day.at(session.start, timeZone) : today;
    const shown = view === "day" ? [chosen] : range(1, 8).map((weekday) => chosen.plus(weekday - chosen.weekday));

    const whole = { start: shown[0]!.instant("00:00"), end: shown.at(-1)!.plus(1).instant("00:00") };
    const own = (await loadVisitsIn(db, campaignId, whole)).filter(({ state }) => !FREED.includes(state)).map(viewOf);
    const inView = and(
      isStanding,
      gte(sessions.startsAt, new Date(whole.start)),
      lt(sessions.startsAt, new Date(whole.end)),
    );
    const shared = or(
      inArray(
        sessions.stationId,
        places.map(({ id }) => id),
      ),
      inArray(
        sessions.serial,
        places.flatMap(({ serial }) => serial ?? []),
      ),
    );
    const others = await db
      .select()
      .from(sessions)
      .where(and(inView, ne(sessions.campaignId, campaignId), shared));
    const taken = others.flatMap((other) =>
      places.flatMap(({ id, serial }) =>
        id === other.stationId || serial === other.serial ? { ...spanOf(other), stationId: id } : [],
      ),
    );

    const days = shown.map((day): CalendarDay => {
      const [start, end] = [day.instant("00:00"), day.plus(1).instant("00:00")];
      const begins = (span: Span): boolean => start <= span.start && span.start < end;
      return {
        date: day.date,
        start,
        end,
        openings: day.openings(calendar),
        sessions: own.filter(begins),
        taken: taken.filter(begins),
      };
    });
    return { today: today.date, date: chosen.date, days, session };
  },
});
