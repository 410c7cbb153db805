import type { Database } from "@/db/types";
import { derived } from "@/lib/platform/remember";
import { Board, type Obstacle, type Standing } from "@/lib/protocol/scheduling/board";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Diary } from "@/lib/protocol/scheduling/diary";
import { visitsToBook } from "@/lib/protocol/scheduling/visits";
import type { Dossier } from "@/lib/services/dossiers/read-dossiers";
import { loadOwnDiaries, type OwnDiary, type Setting } from "@/lib/services/sessions/load-own-diaries";
import type { Visit } from "./records";

export type OwnSession = Omit<Visit, "subject" | "station">;

/** How far one active member of the crew has got. */
export interface Progress {
  person: Standing;
  dossier: Dossier;
  /** For questions about their own visits, on which nobody else's bear. */
  diary: Omit<Diary, "bookings"> & Pick<OwnDiary, "bookings">;
  /** The sessions that count as visits, in order of time. */
  standing: OwnSession[];
  /** The visits that are neither done nor booked. */
  due: ReturnType<Board["due"]>;
  /** Their latest no-show, until another booking makes it good. */
  missed: OwnSession | undefined;
}

function isMadeGood(noShow: OwnSession, standing: OwnSession[], due: Progress["due"]): boolean {
  // Verifications booked since are of no use without the enrolment.
  if (noShow.kind === "enrolment") return due.kind !== "enrolment";
  return (
    due.count === 0 || standing.some(({ createdAt }) => createdAt > noShow.startsAt && createdAt > noShow.createdAt)
  );
}

const progressIn = derived((setting: Setting) =>
  derived(({ dossier, people, bookings }: OwnDiary): Progress => {
    const diary = { ...setting, people, bookings, elsewhere: [] };
    const board = new Board(diary);
    const person = board.people.get(dossier.subject)!;
    const standing = dossier.sessions.filter(({ id }) => bookings.some((booking) => booking.id === id));
    const due = board.due(person);
    const noShow = dossier.sessions.findLast(({ state }) => state === "no-show");
    const isOpen = noShow && !isMadeGood(noShow, standing, due);
    return { person, dossier, diary, standing, due, missed: isOpen ? noShow : undefined };
  }),
);

/** Of the active crew, in order of code. */
export async function loadProgress(db: Database, campaignId: string): Promise<{ setting: Setting; crew: Progress[] }> {
  const { setting, own } = await loadOwnDiaries(db, campaignId);
  return { setting, crew: own.filter(({ people }) => people.length > 0).map(progressIn(setting)) };
}

/** The rules that a session breaks beside the same person's others. */
export function ownObstacles({ diary, person }: Progress, { id, kind, stationId, startsAt }: OwnSession): Obstacle[] {
  const board = new Board({ ...diary, bookings: diary.bookings.filter((booking) => booking.id !== id) });
  const start = startsAt.getTime();
  return board.check({ subject: person.subject, kind, stationId, start }, Day.at(start, diary.plan.timeZone)).obstacles;
}

/** The log has reached this session's time, so the scheduler takes it as past. */
export function isPassedByLog({ tested }: Pick<Standing, "tested">, { startsAt }: OwnSession): boolean {
  return tested.latest !== null && startsAt.getTime() <= tested.latest;
}

/** "Overdue" is booked and over, with nothing recorded. */
export type ShownState = Exclude<OwnSession["state"], "cancelled"> | "overdue";

/** A visit that the log shows is done, whether or not anyone opened the station screen. */
export function shownState({ state, endsAt }: OwnSession, isLogged: boolean, now: Date): ShownState {
  if (isLogged && (state === "booked" || state === "checked-in")) return "done";
  return state === "booked" && endsAt <= now ? "overdue" : (state as ShownState);
}

/** The verifying visits that only the log knows of, and the sessions that it bears out. */
export const accountOfLog = derived(
  ({ person, standing }: Progress): { logOnly: number; logged: Set<string>; toBook: number } => {
    const { visits, tested, bookings } = person;
    const verifying = standing.filter(({ kind }) => kind !== "enrolment");
    const toBook = visitsToBook(visits, person, bookings);
    const logOnly = Math.max(0, visits.count - toBook - verifying.length);
    const inLog = Math.max(0, Math.floor(tested.transactions / visits.transactionsEach) - logOnly);
    const candidates = [...standing.filter(({ kind }) => kind === "enrolment"), ...verifying.slice(0, inLog)];
    const logged = candidates.filter((visit) => isPassedByLog(person, visit));
    return { logOnly, toBook, logged: new Set(logged.map(({ id }) => id)) };
  },
);
