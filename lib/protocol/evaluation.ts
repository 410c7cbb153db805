import type { Curves, JudgedRate, Method, Rate } from "@/lib/stats/types";

export type FindingLevel = "violation" | "deviation" | "note";

export interface Finding {
  code: string;
  level: FindingLevel;
  /** Of ISO/IEC TS 19795-9:2019. Null where the finding guards the evidence and no clause. */
  clause: string | null;
  title: string;
  message: string;
  /** Sorted person codes. */
  subjects: string[];
}

/** Every row read is used or left out for a named reason, so `read` is the sum of the rest. */
export interface RowAccount {
  read: number;
  used: number;
  leftOut: { reason: string; label: string; rows: number }[];
}

/** Everything that pages and reports show. It is plain JSON, and the same inputs give the same bytes. */
export interface Evaluation extends Curves {
  method: Method;
  far: JudgedRate;
  frr: JudgedRate;
  fmr: Rate;
  fnmr: Rate;
  rows: { scores: RowAccount };
  findings: Finding[];
}
