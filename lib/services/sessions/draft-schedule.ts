import { hash } from "node:crypto";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Schedule } from "@/lib/protocol/scheduling/schedule-all";
import { strandingIn } from "@/lib/protocol/scheduling/stranded";
import type { ScheduleRequest } from "@/lib/services/calendar/schemas";
import { runTask } from "@/lib/services/run-task";
import { isComing } from "./bookings";
import { loadDiary, type StoredDiary } from "./load-diary";

interface Draft extends Schedule {
  diary: StoredDiary;
  from: string;
  /** The ids of the sessions that it replaces. */
  released: string[];
  /** Equal only for drafts that book and release the same. */
  digest: string;
}

/** Whom to schedule, and the positions of the bookings that they give up. The diary's bookings are in order of time. */
function scopeOf(
  request: ScheduleRequest,
  diary: StoredDiary,
  now: number,
): { subjects: string[]; releasable: number[] } {
  for (const subject of request.subjects ?? []) found(diary.members.get(subject), `The crew member ${subject}`);
  const subjects = new Set(request.stranded ? [] : (request.subjects ?? diary.members.keys()));
  const strandingOf = strandingIn(diary);
  const releasable: number[] = [];
  for (const [at, booking] of diary.bookings.entries()) {
    if (!isComing(booking, now)) continue;
    if (request.stranded && strandingOf(booking)) subjects.add(booking.subject);
    if ((request.release || request.stranded) && subjects.has(booking.subject)) releasable.push(at);
  }
  return { subjects: [...subjects], releasable };
}

/** The preview and the commit both work the schedule out, so nothing has to be stored in between or taken on trust. */
export async function draftSchedule(db: Database, request: ScheduleRequest): Promise<Draft> {
  const now = Date.now();
  const diary = await loadDiary(db, request.campaignId, new Date(now));
  const { members, ...plain } = diary;
  const { timeZone } = diary.plan;
  const { subjects, releasable } = scopeOf(request, diary, now);
  const tomorrow = Day.at(now, timeZone).plus(1).instant("00:00");
  const firstReleased = releasable.length > 0 ? diary.bookings[releasable[0]!]!.start : now;
  const first = request.from ? Day.on(request.from, timeZone) : Day.at(Math.max(tomorrow, firstReleased), timeZone);
  const { bookings, unfit, ...rest } = await runTask("scheduleVisits", {
    diary: plain,
    from: Math.max(now, first.instant("00:00")),
    subjects,
    releasable,
  });
  const released = rest.released.map((at) => diary.bookings[at]!.id).sort();
  const digest = hash("sha256", JSON.stringify([bookings, released]));
  return { diary, from: first.date, bookings, unfit, released, digest };
}
