import type { Diary } from "@/lib/protocol/scheduling/diary";
import { reschedule } from "@/lib/protocol/scheduling/reschedule";

export function scheduleVisits(input: {
  diary: Diary;
  from: number;
  subjects: string[];
  /** Positions in the diary's bookings. */
  releasable: number[];
}): ReturnType<typeof reschedule> {
  return reschedule(input.diary, input.from, input.subjects, input.releasable);
}
