import type { LogRow } from "@/lib/formats/attempt";
import type { Probe } from "@/lib/formats/comparison";
import { plural } from "@/lib/formats/numbers";
import type { ScoreIndex } from "@/lib/scores/score-index";
import type { Summary } from "@/lib/scores/summarise";
import type { Observation } from "../campaign";
import type { LogReview } from "../counting/review-log";
import type { Transaction } from "../counting/transactions";
import type { FindingRow } from "../evaluation";
import type { Timed } from "../placing/waiting";
import type { Found } from "./rule";

/** All that a rule about scores needs, which `analyse` has too. */
export interface ScoreEvidence {
  scores: { index: ScoreIndex; summary: Summary<never> | Summary<string> };
  log?: LogReview;
}

export function attemptRow(
  { subject, instance, transaction, attempt, time, file, line }: LogRow,
  detail: string,
): FindingRow {
  return { subject, instance, transaction, attempt, time, source: line > 0 ? `${file}, line ${line}` : file, detail };
}

/** A row that has no ids, at the lab's time. */
export function bareRow({ row, time }: Timed, detail: string): FindingRow {
  return { ...attemptRow(row, `${row.outcome} on ${row.device}: ${detail}`), attempt: null, time };
}

export function transactionRow({ attempts, time }: Transaction, detail: string): FindingRow {
  return { ...attemptRow(attempts[0]!, detail), attempt: null, time };
}

export function probeRow({ subject, instance, transaction, attempt, sampleId }: Probe, detail: string): FindingRow {
  return {
    subject,
    instance: subject && instance,
    transaction: transaction || sampleId,
    attempt: transaction ? attempt : null,
    time: null,
    source: "",
    detail,
  };
}

export function observationRow({ subject, at, note }: Observation): FindingRow {
  return { subject, instance: "", transaction: "", attempt: null, time: Date.parse(at), source: "", detail: note };
}

/** A row for each probe that had scores left out. */
export function leftOutRows({ probes }: ScoreIndex, byProbe: Map<number, number>): FindingRow[] {
  return [...byProbe].map(([probe, rows]) => probeRow(probes[probe]!, plural(rows, "score")));
}

/** A finding about these rows, if there are any. `describe` gets their number with its noun. */
export function foundInRows(rows: FindingRow[], noun: string, describe: (counted: string) => string): Found | false {
  return rows.length > 0 && { message: describe(plural(rows.length, noun)), rows };
}

/** A finding about these people, if there are any. `describe` gets "1 person" or "3 people". */
export function foundInPeople(people: { subject: string }[], describe: (counted: string) => string): Found | false {
  const subjects = [...new Set(people.map(({ subject }) => subject))];
  return subjects.length > 0 && { message: describe(plural(subjects.length, "person", "people")), subjects };
}
