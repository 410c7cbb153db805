/** Each is well above what a lab brings: the standard's largest test has 7,747 people and 300 million scores. */
export const LIMITS = {
  lineLength: 4_000_000,
  columns: 100_000,
  codeLength: 200,
  crewRows: 100_000,
  logRows: 1_000_000,
  scoreRows: 500_000_000,
  /** Distinct probe attempts, and distinct references, in one score file. */
  scoreKeys: 4_000_000,
} as const;
