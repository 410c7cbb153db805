import { and, eq, gte, min, ne } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { Day } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { gapOverrideOf } from "@/lib/services/sessions/records";
import { type Attendance, attendanceOpenTo } from "./attendance";
import {
  accountOfLog,
  isPassedByLog,
  loadProgress,
  ownObstacles,
  type Progress,
  type ShownState,
  shownState,
} from "./progress";
import { loadIdentities, loadVisitsIn, type Visit } from "./records";
import { getDaySchema } from "./schemas";

/** What a session leaves to put right. `later` counts the person's bookings after it. */
export interface FollowUp {
  cause: "no-show" | "late";
  later: number;
}

export interface DayVisit extends Pick<
  Visit,
  "id" | "version" | "subject" | "kind" | "station" | "serial" | "startsAt" | "endsAt"
> {
  state: ShownState;
  /** Null for someone known only by their code, and for a reader who may not know. */
  name: string | null;
  /** The states that it can be given now. */
  openTo: Attendance[];
  followUp: FollowUp | null;
}

export interface DayView {
  now: Date;
  timeZone: string;
  date: string;
  today: string;
  /** The first later date that has a session. */
  nextDate: string | null;
  visits: DayVisit[];
}

function followUpOf(visit: Visit, own: Progress): FollowUp | null {
  const { person, standing, missed } = own;
  const after = standing.filter(({ startsAt }) => startsAt > visit.startsAt);
  const later = after.filter(({ state }) => state === "booked").length;
  if (missed?.id === visit.id) return { cause: "no-show", later };
  const next = after[0];
  const isAhead = next?.state === "booked" && !gapOverrideOf(next) && !isPassedByLog(person, next);
  return visit.state === "done" && isAhead && ownObstacles(own, next).includes("gap") ? { cause: "late", later } : null;
}

/** The sessions that start on one date of the campaign's zone, without those that were cancelled. */
export const getDay = defineRead({
  name: "get-day",
  input: getDaySchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId, date } }): Promise<DayView> {
    const now = new Date();
    const { timeZone } = (await loadCampaign(db, campaignId)).plan;
    const today = Day.at(now.getTime(), timeZone);
    const day = date ? Day.on(date, timeZone) : today;
    const span = { start: day.instant("00:00"), end: day.plus(1).instant("00:00") };
    const visits = (await loadVisitsIn(db, campaignId, span)).filter(({ state }) => state !== "cancelled");
    const identities = await loadIdentities(db, actor, campaignId);
    const { crew } = await loadProgress(db, campaignId);
    const progress = new Map(crew.map((own) => [own.person.subject, own]));
    const [later] = await db
      .select({ first: min(sessions.startsAt) })
      .from(sessions)
      .where(
        and(
          eq(sessions.campaignId, campaignId),
          ne(sessions.state, "cancelled"),
          gte(sessions.startsAt, new Date(span.end)),
        ),
      );

    return {
      now,
      nextDate: later?.first ? Day.at(later.first.getTime(), timeZone).date : null,
      timeZone,
      date: day.date,
      today: today.date,
      visits: visits.map((visit): DayVisit => {
        const { id, version, subject, kind, station, serial, startsAt, endsAt } = visit;
        const own = progress.get(subject);
        return {
          state: shownState(visit, own !== undefined && accountOfLog(own).logged.has(id), now),
          name: identities.get(subject)?.name ?? null,
          openTo: attendanceOpenTo(visit, now, timeZone),
          followUp: own ? followUpOf(visit, own) : null,
          ...{ id, version, subject, kind, station, serial, startsAt, endsAt },
        };
      }),
    };
  },
});
