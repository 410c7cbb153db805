import { keyOf } from "./comparison";

export const ATTEMPT_KINDS = ["enrol", "mated", "non-mated", "practice"] as const;
export type AttemptKind = (typeof ATTEMPT_KINDS)[number];
export const OUTCOMES = ["accept", "reject", "fta"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A row of a device log whose subject and kind are known. "" and null mean that the log does not say. */
export interface Attempt {
  /** Its start, in milliseconds since 1970. */
  time: number;
  device: string;
  subject: string;
  instance: string;
  kind: AttemptKind;
  /** Never blank: a row without an id is given one, from its time and device. */
  transaction: string;
  attempt: number;
  outcome: Outcome;
  durationMs: number | null;
  score: number | null;
  sampleId: string;
  build: string;
  /** Whose reference a non-mated attempt was tried against. */
  referenceSubject: string;
  referenceInstance: string;
  /** Where it was first read. */
  file: string;
  line: number;
}

/** A row as it was read. Without a subject or a kind it may lack any id, and its time is by the unit's own clock. */
export interface LogRow extends Omit<Attempt, "kind"> {
  /** A comparison is any kind but an enrolment. */
  kind: AttemptKind | "comparison" | "";
}

export function isNamed(row: LogRow): row is Attempt {
  return row.subject !== "" && row.kind !== "" && row.kind !== "comparison";
}

/** The same for a row and its copy in an overlapping export. */
export function contentKey(row: LogRow): string {
  const { time, device, subject, instance, kind, transaction, attempt, outcome, durationMs, score, sampleId } = row;
  const reference = keyOf(row.referenceSubject, row.referenceInstance);
  const result = keyOf(outcome, durationMs ?? "", score ?? "", sampleId, reference);
  return keyOf(time, device, subject, instance, kind, transaction, attempt, result);
}

/** Mated and non-mated transactions share one series of ids. */
export type Series = "enrol" | "verification" | "practice";

export function seriesOf(kind: AttemptKind): Series {
  return kind === "mated" || kind === "non-mated" ? "verification" : kind;
}

export function transactionKey(
  { subject, instance, transaction }: Pick<Attempt, "subject" | "instance" | "transaction">,
  series: string,
): string {
  return keyOf(subject, instance, series, transaction);
}
