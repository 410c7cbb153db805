/** An enrolled instance. `instance` is "" in a file that names none. */
export interface Reference {
  subject: string;
  instance: string;
}

/** One attempt. Without a transaction id, each row that names it is a transaction of its own. */
export interface Probe extends Reference {
  transaction: string;
  attempt: number;
  sampleId: string;
}

/** A side that a file names only by a sample. It has the sample's id as its instance, until the log says whose it is. */
export function sampleSide(sampleId: string): Reference {
  return { subject: "", instance: sampleId };
}

export function isSample({ subject, instance }: Reference): boolean {
  return subject === "" && instance !== "";
}

/**
 * SDKs write infinity or the largest 32-bit float for a comparison that failed. Scores from here on are held at this
 * value, which is a failure on the rejecting side.
 */
export const EXTREME_SCORE = 3.4e38;

/** A file of decisions is held as scores of 1 and 0. */
export const DECISION_THRESHOLD = 0.5;

/** Joins the parts of a key. Codes hold no control characters, so different parts give different keys. */
export function keyOf(...parts: (string | number)[]): string {
  return parts.join("\x1f");
}

export function referenceKey({ subject, instance }: Reference): string {
  return keyOf(subject, instance);
}

export function probeKey({ subject, instance, transaction, attempt, sampleId }: Probe): string {
  return keyOf(subject, instance, transaction, attempt, sampleId);
}

/** An order that does not depend on the machine's language. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function describeReference({ subject, instance }: Reference): string {
  return instance ? `${subject || "sample"} ${instance}` : subject;
}

export function describeProbe(probe: Probe): string {
  if (isSample(probe)) return describeReference(probe);
  const attempt = probe.transaction ? `transaction ${probe.transaction}, attempt ${probe.attempt}` : "";
  return [describeReference(probe), attempt || (probe.sampleId && `sample ${probe.sampleId}`)]
    .filter(Boolean)
    .join(", ");
}
