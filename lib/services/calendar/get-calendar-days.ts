import { and, eq, gt, inArray, lt, ne, or, type SQL } from "drizzle-orm";
import { range } from "es-toolkit";
import { crewMembers } from "@/db/schema/crew";
import { sessions, stations } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { Day, type Span } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { isStanding, spanOf, type StoredSession } from "@/lib/services/sessions/records";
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

async function loadViews(db: Database, campaignId: string, condition: SQL | undefined): Promise<SessionView[]> {
  const { id, version, kind, state, stationId, serial, overrideReason, startsAt, endsAt } = sessions;
  const own = { id, version, kind, state, stationId, serial, overrideReason, startsAt, endsAt };
  const rows = await db
    .select({ ...own, subject: crewMembers.subject, station: stations.name })
    .from(sessions)
    .innerJoin(crewMembers, eq(crewMembers.id, sessions.memberId))
    .innerJoin(stations, eq(stations.id, stationId))
    .where(and(eq(sessions.campaignId, campaignId), condition))
    .orderBy(startsAt);
  return rows.map(({ startsAt, endsAt, ...row }) => ({ ...row, ...spanOf({ startsAt, endsAt }) }));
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
    const session = sessionId
      ? found((await loadViews(db, campaignId, eq(sessions.id, sessionId)))[0], "The session")
      : null;
    const today = Day.at(Date.now(), timeZone);
    const chosen = date ? Day.on(date, timeZone) : session ? Day.at(session.start, timeZone) : today;
    const shown = view === "day" ? [chosen] : range(1, 8).map((weekday) => chosen.plus(weekday - chosen.weekday));

    const inView = and(
      isStanding,
      gt(sessions.endsAt, new Date(shown[0]!.instant("00:00"))),
      lt(sessions.startsAt, new Date(shown.at(-1)!.plus(1).instant("00:00"))),
    );
    const own = await loadViews(db, campaignId, inView);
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
