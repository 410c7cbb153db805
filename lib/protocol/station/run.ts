import type { StationEntry } from "../campaign";

/** Who keeps the outcomes: the evaluator at the station, or the device in its own log. */
export const RECORDINGS = ["station", "device"] as const;

export type Result = Pick<StationEntry, "outcome" | "durationMs">;

export interface Correction {
  before: StationEntry;
  /** Null where the entry was removed. */
  after: Result | null;
  reason: string;
  by: string;
  at: string;
}

/** What the station keeps of a session that has started, besides its entries. */
export interface Run {
  build: string;
  recording: (typeof RECORDINGS)[number];
  /** The ids of the taps that were taken, so that one sent again changes nothing. */
  taps: string[];
  /** Transactions that only the device logged. They steer the station until its log is imported, and never count. */
  steps: StationEntry[];
  /** Instances whose enrolment was given up in this session. */
  givenUp: string[];
  corrections: Correction[];
}
