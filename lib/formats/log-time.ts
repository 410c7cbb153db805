import { parseTimestamp } from "./dates";
import type { FileOptions } from "./file-options";
import { askAbout } from "./input-error";
import type { Source } from "./source";

/** Reads a log's timestamps, and asks about one that a clock change leaves open. Undefined is for text that is no time. */
export function timeReader(
  source: Source,
  timeZone: string,
  { dateOrder = "day-first", clockChange }: FileOptions,
): (text: string, line: number) => number | undefined {
  return (text, line) => {
    const instants = parseTimestamp(text, dateOrder, timeZone);
    if (!instants || instants.earlier === instants.later || clockChange) return instants?.[clockChange ?? "earlier"];
    const utc = (time: number): string => `${new Date(time).toISOString().slice(11, 16)} UTC`;
    throw askAbout(
      source,
      `a clock change in ${timeZone} skipped or repeated ${text} (line ${line}). Which time is meant?`,
      "clockChange",
      { earlier: `The earlier, ${utc(instants.earlier)}`, later: `The later, ${utc(instants.later)}` },
    );
  };
}
