import { createHash } from "node:crypto";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { Day } from "@/lib/protocol/scheduling/day";
import type { Schedule } from "@/lib/protocol/scheduling/schedule-all";
import type { ScheduleRequest } from "@/lib/services/calendar/schemas";
import { runTask } from "@/lib/services/run-task";
import { loadDiary, type StoredDiary } from "./load-diary";

interface Draft extends Schedule {
  diary: StoredDiary;
  from: string;
  /** The ids of the sessions that it replaces. */
  released: string[];
  /** Equal only for drafts that book and release the same. */
  digest: string;
}

/** The preview and the commit both work the schedule out, so nothing has to be stored in between or taken on trust. */
export async function draftSchedule(db: Database, request: ScheduleRequest): Promise<Draft> {
  const now = Date.now();
  const diary = await loadDiary(db, request.campaignId, new Date(now));
  const { members, ...plain } = diary;
  const { timeZone } = diary.plan;
  for (const subject of request.subjects ?? []) found(members.get(subject), `The crew member ${subject}`);
  const subjects = new Set(request.subjects ?? members.keys());
  const first = request.from ? Day.on(request.from, timeZone) : Day.at(now, timeZone).plus(1);
  const releasable = diary.bookings.flatMap(({ subject, state, end }, at) =>
    request.release && subjects.has(subject) && state === "booked" && end > now ? at : [],
  );
  const { bookings, unfit, ...rest } = await runTask("scheduleVisits", {
    diary: plain,
    from: Math.max(now, first.instant("00:00")),
    subjects: [...subjects],
    releasable,
  });
  const released = rest.released.map((at) => diary.bookings[at]!.id).sort();
  const digest = createHash("sha256")
    .update(JSON.stringify([bookings, released]))
    .digest("hex");
  return { diary, from: first.date, bookings, unfit, released, digest };
}
