import type { Attempt, LogRow } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import { rank } from "@/lib/stats/rank";
import type { Campaign } from "../campaign";
import { labClock } from "./clock";
import { decisionsByReading, placeRows, readingKey } from "./place-rows";
import type { ClockOffset } from "./records";
import { timelinesOf } from "./timeline";

/** Finds one person's attempts from that person's records. A tap at the station cannot wait for everyone's to be placed. */
export function attemptFinder(
  log: LogRow[],
  offsets: ClockOffset[],
): (subject: string, own: Omit<Campaign, "log">) => Attempt[] {
  const timeOf = labClock(offsets);
  const bySubject = groupInto(log.keys(), (at) => log[at]!.subject);
  const bare = (bySubject.get("") ?? []).map((at) => ({ at, time: timeOf(log[at]!) })).sort((a, b) => a.time - b.time);
  const byDevice = groupInto(bare, ({ at }) => log[at]!.device);
  const byReading = groupInto(bare, ({ at }) => readingKey(log[at]!));

  return (subject, own) => {
    const whileHeld = [...timelinesOf(own).values()].flat().flatMap(({ device, start, end }) => {
      const rows = byDevice.get(device) ?? [];
      return rows.slice(
        rank(rows, ({ time }) => time < start),
        rank(rows, ({ time }) => time <= end),
      );
    });
    const decided = [...decisionsByReading(own.rowDecisions).keys()].flatMap((key) => byReading.get(key) ?? []);
    const theirs = new Set([...(bySubject.get(subject) ?? []), ...[...whileHeld, ...decided].map(({ at }) => at)]);
    return placeRows({ ...own, log: [...theirs].sort((a, b) => a - b).map((at) => log[at]!) }).attempts;
  };
}
