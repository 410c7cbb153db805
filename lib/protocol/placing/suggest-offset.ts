import sortedIndexBy from "es-toolkit/compat/sortedIndexBy";
import type { LogRow } from "@/lib/formats/attempt";
import { HOUR_MS } from "@/lib/formats/durations";
import type { Placement } from "./place-rows";
import type { Held, Step } from "./timeline";

/** Further than any two time zones are apart. */
const FURTHEST_MS = 26 * HOUR_MS;
const QUARTER_MS = HOUR_MS / 4;
const MOST_STEPS = 100;
const MOST_ROWS = 5000;

export interface Suggestion {
  aheadSeconds: number;
  /** On the unit's clock. Null unless the sessions before it fit as they are. */
  from: number | null;
  /** Of the steps that were tried, how many have a row with this offset, and how many have one now. */
  steps: number;
  filled: number;
  filledNow: number;
}

type Range = [least: number, most: number];

/** The offsets at which a step holds some row whole, as ranges that do not overlap. */
function rangesOf({ start, end }: Step, rows: LogRow[]): Range[] {
  const indexAt = (time: number): number => sortedIndexBy<{ time: number }>(rows, { time }, (row) => row.time);
  const here = indexAt(start);
  const near = rows.slice(
    Math.max(indexAt(start - FURTHEST_MS), here - MOST_ROWS),
    Math.min(indexAt(end + FURTHEST_MS), here + MOST_ROWS),
  );
  const ranges: Range[] = [];
  for (const { time, durationMs } of near) {
    const [least, most, last] = [time + (durationMs ?? 0) - end, time - start, ranges.at(-1)];
    if (last && least <= last[1]) last[1] = most;
    else if (least < most) ranges.push([least, most]);
  }
  return ranges;
}

/** The offset that gives a row to most steps of the sessions that lack some. It is only ever offered, never applied. */
export function suggestOffset(device: string, unitRows: LogRow[], { timelines, placed }: Placement): Suggestion | null {
  const filled = new Set([...placed.keys()].map(({ step }) => step));
  const sessions = timelines.get(device) ?? [];
  const lacks = ({ steps }: Held): boolean => steps.some((step) => !filled.has(step));
  const steps = sessions
    .filter(lacks)
    .flatMap((session) => session.steps)
    .slice(0, MOST_STEPS);
  const rows = unitRows.toSorted((a, b) => a.time - b.time);
  const ranges = steps.map((step) => rangesOf(step, rows));
  const edges = ranges
    .flat()
    .flatMap(([least, most]) => [
      { at: least, change: 1 },
      { at: most, change: -1 },
    ])
    .sort((a, b) => a.at - b.at || a.change - b.change);

  let [depth, best] = [0, { depth: 0, least: 0, most: 0 }];
  edges.forEach(({ at, change }, index) => {
    depth += change;
    if (depth > best.depth || (depth === best.depth && change > 0 && Math.abs(at) < Math.abs(best.least)))
      best = { depth, least: at, most: edges[index + 1]!.at };
  });
  const filledNow = steps.filter((step) => filled.has(step)).length;
  if (best.depth <= filledNow) return null;

  // A wrong zone is a whole quarter of an hour. Otherwise the tap is taken to follow the attempt by about a second.
  const { least, most } = best;
  const round = [Math.ceil(least / QUARTER_MS) * QUARTER_MS, Math.ceil(least / 1000 + 0.5) * 1000];
  const ahead = round.find((offset) => offset < most) ?? Math.floor((least + most) / 2);
  const first = steps.find((_, at) => ranges[at]!.some(([from, to]) => from <= ahead && ahead <= to))!;
  const sound = sessions.findLast((session) => session.end < first.start && !lacks(session));
  return {
    aheadSeconds: ahead / 1000 + 0,
    from: sound ? Math.floor((first.start + ahead) / 1000) * 1000 : null,
    steps: steps.length,
    filled: best.depth,
    filledNow,
  };
}
