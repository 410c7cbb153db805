import { type Attempt, seriesOf } from "@/lib/formats/attempt";
import { keyOf } from "@/lib/formats/comparison";
import { HOUR_MS } from "@/lib/formats/durations";
import { groupInto } from "@/lib/formats/group-into";
import type { StationEntry } from "../campaign";
import type { Transaction } from "./transactions";

/** Wide enough for a phone whose clock is in another zone, and still less than the gap between two visits. */
export const NEAR_MS = 12 * HOUR_MS;

const STATION_FILE = "Station entries";

export function attemptOfEntry({ at, ...entry }: StationEntry): Attempt {
  return {
    time: Date.parse(at),
    score: null,
    sampleId: "",
    referenceSubject: "",
    referenceInstance: "",
    file: STATION_FILE,
    line: 0,
    ...entry,
  };
}

export interface Disagreement {
  transaction: Transaction;
  cause: string;
}

const outcomesOf = ({ attempts }: Transaction): string => attempts.map(({ outcome }) => outcome).join(", ");

export const isNear = (logged: Transaction, entered: Pick<Transaction, "time" | "instance">): boolean =>
  Math.abs(logged.time - entered.time) <= NEAR_MS && (logged.instance === entered.instance || logged.instance === "");

/**
 * Marks each station transaction that the device log has too, so that the log's counts, once. The two share no ids, so
 * they are paired by person, instance and time: first those that agree, then the rest, nearest first.
 */
export function coverEntries(logged: Transaction[], entered: Transaction[]): Disagreement[] {
  const keyOfSeries = ({ subject, kind }: Transaction): string => keyOf(subject, seriesOf(kind));
  const loggedOf = groupInto(logged, keyOfSeries);
  return [...groupInto(entered, keyOfSeries)].flatMap(([key, own]) =>
    (seriesOf(own[0]!.kind) === "verification" ? pairOneToOne : coverWhole)(loggedOf.get(key) ?? [], own),
  );
}

function pairOneToOne(logged: Transaction[], entered: Transaction[]): Disagreement[] {
  const candidates = entered.flatMap((entry) =>
    logged
      .filter((row) => isNear(row, entry))
      .map((row) => ({
        entry,
        row,
        agree: row.kind === entry.kind && outcomesOf(row) === outcomesOf(entry),
        apart: Math.abs(row.time - entry.time),
      })),
  );
  const paired = new Set<Transaction>();
  const disagreements: Disagreement[] = [];
  for (const { entry, row, agree } of candidates.sort(
    (a, b) => Number(b.agree) - Number(a.agree) || a.apart - b.apart,
  )) {
    if (paired.has(entry) || paired.has(row)) continue;
    paired.add(entry).add(row);
    entry.leftOut = "logged";
    if (!agree)
      disagreements.push({
        transaction: row,
        cause: `The log has ${row.kind} ${outcomesOf(row)}, and the station ${entry.kind} ${outcomesOf(entry)}`,
      });
  }
  const unpaired = (side: "entry" | "row", cause: string): Disagreement[] =>
    [...new Set(candidates.map((candidate) => candidate[side]))].flatMap((transaction) =>
      paired.has(transaction) ? [] : { transaction, cause },
    );
  return [
    ...disagreements,
    ...unpaired("entry", "The log of this visit lacks it, so the station's entry counts"),
    ...unpaired("row", "The station has no entry for it"),
  ];
}

/** A device may log an enrolment as many touches, so only whether it succeeded is compared. */
function coverWhole(logged: Transaction[], entered: Transaction[]): Disagreement[] {
  return entered.flatMap((entry) => {
    const near = logged.filter((row) => isNear(row, entry));
    if (near.length === 0) return [];
    entry.leftOut = "logged";
    const agrees = entry.kind === "practice" || near.some(({ accepted }) => accepted === entry.accepted);
    return agrees
      ? []
      : {
          transaction: entry,
          cause: `The station has an enrolment that ${entry.accepted ? "succeeded" : "failed"}, and the log has none`,
        };
  });
}
