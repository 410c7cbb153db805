import { inArray } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { groupInto } from "@/lib/formats/group-into";
import { Board, type Obstacle, type Standing } from "@/lib/protocol/scheduling/board";
import { Day } from "@/lib/protocol/scheduling/day";
import { visitsToBook } from "@/lib/protocol/scheduling/visits";
import { loadDiary, type StoredDiary } from "@/lib/services/sessions/load-diary";
import { loadVisits, type Visit } from "./records";

/** How far one active member of the crew has got. */
export interface Progress {
  person: Standing;
  /** The sessions that count as visits, in order of time. */
  standing: Visit[];
  /** The visits that are neither done nor booked. */
  due: ReturnType<Board["due"]>;
  /** Their latest no-show, until another booking makes it good. */
  missed: Visit | undefined;
}

/** For questions about people's own visits, on which nobody else's bear. */
function boardOf(diary: StoredDiary, keep: (each: { subject: string; id?: string }) => boolean): Board {
  return new Board({
    ...diary,
    people: diary.people.filter(keep),
    bookings: diary.bookings.filter(keep),
    elsewhere: [],
  });
}

function isMadeGood(noShow: Visit, standing: Visit[], due: Progress["due"]): boolean {
  // Verifications booked since are of no use without the enrolment.
  if (noShow.kind === "enrolment") return due.kind !== "enrolment";
  return (
    due.count === 0 || standing.some(({ createdAt }) => createdAt > noShow.startsAt && createdAt > noShow.createdAt)
  );
}

/** Of the whole active crew, or of those who have the sessions in `only`. */
export async function loadProgress(
  db: Database,
  campaignId: string,
  now: Date,
  only?: Visit[],
): Promise<{ diary: StoredDiary; crew: Map<string, Progress> }> {
  const diary = await loadDiary(db, campaignId, now);
  const subjects = only && new Set(only.map(({ subject }) => subject));
  const chosen = subjects ? [inArray(crewMembers.subject, [...subjects])] : [];
  const board = boardOf(diary, ({ subject }) => subjects?.has(subject) ?? true);
  const counting = new Set(diary.bookings.map(({ id }) => id));
  const visitsOf = groupInto(await loadVisits(db, campaignId, ...chosen), ({ subject }) => subject);
  const crew = [...board.people].map(([subject, person]): [string, Progress] => {
    const own = visitsOf.get(subject) ?? [];
    const standing = own.filter(({ id }) => counting.has(id));
    const due = board.due(person);
    const noShow = own.findLast(({ state }) => state === "no-show");
    const isOpen = noShow && !isMadeGood(noShow, standing, due);
    return [subject, { person, standing, due, missed: isOpen ? noShow : undefined }];
  });
  return { diary, crew: new Map(crew) };
}

/** The rules that a session breaks beside the same person's others. */
export function ownObstacles(diary: StoredDiary, { id, subject, kind, stationId, startsAt }: Visit): Obstacle[] {
  const board = boardOf(diary, (each) => each.subject === subject && each.id !== id);
  const start = startsAt.getTime();
  return board.check({ subject, kind, stationId, start }, Day.at(start, diary.plan.timeZone)).obstacles;
}

/** The log has reached this session's time, so the scheduler takes it as past. */
export function isPassedByLog({ tested }: Pick<Standing, "tested">, { startsAt }: Visit): boolean {
  return tested.latest !== null && startsAt.getTime() <= tested.latest;
}

/** "Overdue" is booked and over, with nothing recorded. */
export type ShownState = Exclude<Visit["state"], "cancelled"> | "overdue";

/** A visit that the log shows is done, whether or not anyone opened the station screen. */
export function shownState({ state, endsAt }: Visit, isLogged: boolean, now: Date): ShownState {
  if (isLogged && (state === "booked" || state === "checked-in")) return "done";
  return state === "booked" && endsAt <= now ? "overdue" : (state as ShownState);
}

/** The verifying visits that only the log knows of, and the sessions that it bears out. */
export function accountOfLog({ person, standing }: Progress): { logOnly: number; logged: Set<string>; toBook: number } {
  const { visits, tested, bookings } = person;
  const verifying = standing.filter(({ kind }) => kind !== "enrolment");
  const toBook = visitsToBook(visits, person, bookings);
  const logOnly = Math.max(0, visits.count - toBook - verifying.length);
  const inLog = Math.max(0, Math.floor(tested.transactions / visits.transactionsEach) - logOnly);
  const candidates = [...standing.filter(({ kind }) => kind === "enrolment"), ...verifying.slice(0, inLog)];
  const logged = candidates.filter((visit) => isPassedByLog(person, visit));
  return { logOnly, toBook, logged: new Set(logged.map(({ id }) => id)) };
}
