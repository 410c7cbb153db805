/** Why a row of the log or of the scores does not count. */
export const LEFT_OUT_LABELS = {
  duplicate: "Repeats another row",
  logged: "A station entry that the device log has too",
  waiting: "Waiting to be assigned to a subject",
  "set-aside": "Set aside as no part of the test",
  attack: "Presentation attack",
  "unknown-subject": "Not on the roster",
  withdrawn: "Consent withdrawn",
  pilot: "Pilot",
  practice: "Practice",
  excluded: "Excluded by an evaluator",
  "not-enrolled": "Before enrolment",
  "transaction-cap": "Beyond the cap on transactions",
  "attempt-limit": "Beyond the attempt limit",
  unlogged: "Probe or reference not in the log",
  late: "Beyond the time limit",
  "same-person": "Two instances of one person",
  failed: "No score (a mated one still counts as a rejection)",
} as const;

export type LeftOutReason = keyof typeof LEFT_OUT_LABELS;

/** Every row read is used or left out for a named reason, so `read` is the sum of the rest. */
export interface RowAccount {
  read: number;
  used: number;
  leftOut: { reason: string; label: string; rows: number }[];
}

export function rowAccount(read: number, used: number, rowsFor: (reason: LeftOutReason) => number): RowAccount {
  const reasons = Object.keys(LEFT_OUT_LABELS) as LeftOutReason[];
  const leftOut = reasons.map((reason) => ({ reason, label: LEFT_OUT_LABELS[reason], rows: rowsFor(reason) }));
  return { read, used, leftOut: leftOut.filter(({ rows }) => rows > 0) };
}
