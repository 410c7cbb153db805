import { partition } from "es-toolkit";
import { type Attempt, contentKey, isNamed, type LogRow, seriesOf } from "@/lib/formats/attempt";
import { keyOf } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { Campaign } from "../campaign";
import { NEAR_MS } from "../counting/cover-entries";
import { pilotEndOf } from "../pilot";
import { labClock, type Reading } from "./clock";
import { decidedKind, fitRows } from "./fit-rows";
import { type Claimed, clashing, inOrder, nameRows } from "./name-rows";
import type { RowDecision } from "./records";
import { type Held, timelinesOf } from "./timeline";
import type { Timed, WaitCause, Waiting } from "./waiting";

export interface Placement {
  /** The rows that came with ids and those that got them, overlaps included. */
  attempts: Attempt[];
  /** What each row became that got its ids here. */
  placed: Map<Claimed, Attempt>;
  /** In order of time. */
  waiting: Waiting[];
  setAside: (Timed & { decision: RowDecision })[];
  /** Rows that repeat one that waits or was set aside. */
  repeats: number;
  timelines: Map<string, Held[]>;
}

export const readingKey = ({ device, time }: Reading): string => keyOf(device, time);

export function decisionsByReading(decisions: RowDecision[]): Map<string, RowDecision> {
  return new Map(
    decisions.flatMap((decision) =>
      decision.times.map((time) => [readingKey({ device: decision.device, time: Date.parse(time) }), decision]),
    ),
  );
}

/** Gives rows without ids those of the session that held their unit. It never guesses: a row in doubt waits. */
export function placeRows(campaign: Campaign): Placement {
  const timelines = timelinesOf(campaign);
  const [named, bare] = partition(campaign.log, isNamed) as [Attempt[], LogRow[]];
  const placement: Placement = { attempts: named, placed: new Map(), waiting: [], setAside: [], repeats: 0, timelines };
  if (bare.length === 0) return placement;

  const [timeOf, pilotEnd] = [labClock(campaign.clockOffsets), pilotEndOf(campaign)];
  const copies = new Map([...groupInto(bare, contentKey).values()].map((same) => [same[0]!, same]));
  const rows = [...copies.keys()].map((row) => ({ row, time: timeOf(row) })).sort(inOrder);
  const fits = [...groupInto(rows, ({ row }) => row.device)].map(([device, own]) =>
    fitRows(own, timelines.get(device) ?? [], campaign.plan),
  );
  let claims: Claimed[] = fits.flatMap(({ fitted }) => fitted);
  let waiting = fits.flatMap((fit) => fit.waiting);
  function holdBack(cause: WaitCause, isInDoubt: (claim: Claimed) => boolean): void {
    const [doubted, rest] = partition(claims, isInDoubt);
    claims = rest;
    waiting = waiting.concat(doubted.map(({ row, time }) => ({ row, time, cause })));
  }
  function nameWithoutClashes(mayYield: (claim: Claimed) => boolean): Map<Claimed, Attempt> {
    const placed = nameRows(claims);
    const clashes = clashing(placed, named, pilotEnd);
    holdBack("clash", (claim) => clashes.has(claim) && mayYield(claim));
    return clashes.size > 0 ? nameRows(claims) : placed;
  }

  // Two logs of one visit would count it twice.
  const namedOf = groupInto(named, ({ subject, kind, time }) => keyOf(subject, seriesOf(kind), +(time < pilotEnd)));
  holdBack("named-too", ({ step, kind, time }) =>
    (namedOf.get(keyOf(step!.subject, seriesOf(kind), +(time < pilotEnd))) ?? []).some(
      (row) => Math.abs(row.time - time) <= NEAR_MS,
    ),
  );
  placement.placed = nameWithoutClashes(() => true);

  // A decision bears only on a row that waits, so none outlives the wrong offset that made it wait.
  const decisions = decisionsByReading(campaign.rowDecisions);
  const fitting = claims.length;
  waiting = waiting.filter(({ row, time }) => {
    const decision = decisions.get(readingKey(row));
    if (!decision) return true;
    const kind = decidedKind(row, decision);
    if (decision.subject === "") placement.setAside.push({ row, time, decision });
    else if (kind) claims.push({ row, time, kind, decision });
    return decision.subject !== "" && !kind;
  });
  if (claims.length > fitting) placement.placed = nameWithoutClashes(({ decision }) => decision !== undefined);

  const attempts = [...placement.placed].flatMap(([{ row }, attempt]) =>
    copies.get(row)!.map(({ file, line }, at) => (at === 0 ? attempt : { ...attempt, file, line })),
  );
  return {
    ...placement,
    attempts: named.concat(attempts),
    waiting: waiting.sort(inOrder),
    repeats: bare.length - attempts.length - waiting.length - placement.setAside.length,
  };
}
