import type { LogRow } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import { formatCount } from "@/lib/formats/numbers";
import type { ClockOffset } from "./records";

export type Reading = Pick<LogRow, "device" | "time">;

export function validFrom({ from }: ClockOffset): number {
  return from === null ? Number.MIN_SAFE_INTEGER : Date.parse(from);
}

/** Turns a reading of a unit's clock into the lab's time. */
export function labClock(offsets: ClockOffset[]): (reading: Reading) => number {
  const latestFirst = offsets.map((offset) => ({ ...offset, from: validFrom(offset) })).sort((a, b) => b.from - a.from);
  const ofDevice = groupInto(latestFirst, ({ device }) => device);
  return ({ device, time }) =>
    time - Math.round(1000 * (ofDevice.get(device)?.find(({ from }) => from <= time)?.aheadSeconds ?? 0));
}

/** "1 h 2 min 5 s ahead". */
export function describeOffset(aheadSeconds: number): string {
  if (aheadSeconds === 0) return "on time";
  const size = Math.abs(aheadSeconds);
  const [hours, minutes, seconds] = [Math.floor(size / 3600), Math.floor(size / 60) % 60, +(size % 60).toFixed(3)];
  const parts = [hours && `${formatCount(hours)} h`, minutes && `${minutes} min`, seconds && `${seconds} s`];
  return [...parts.filter(Boolean), aheadSeconds > 0 ? "ahead" : "behind"].join(" ");
}
