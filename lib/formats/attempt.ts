import { keyOf } from "./comparison";

export type AttemptKind = "enrol" | "mated" | "non-mated" | "practice";
export type Outcome = "accept" | "reject" | "fta";

/** One row of a device log. "" and null mean that the log does not say. */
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
