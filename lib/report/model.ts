import type { Amendment, Exclusion } from "@/lib/protocol/campaign";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Plan } from "@/lib/protocol/plan";
import type { Verdict } from "@/lib/stats/types";

/** A record as a campaign folder or the database has it. */
type Dated<Signed> = Omit<Signed, "at"> & { at: string | Date };

/** All that a report is made from. There is no clock, so the same input gives the same report. */
export interface ReportInput {
  plan: Plan;
  evaluation: Evaluation;
  amendments?: Dated<Amendment>[];
  exclusions?: Dated<Exclusion>[];
  /** Log files and score files. */
  inputs: { name: string; sha256: string; rows: number }[];
  softwareVersion: string;
  /** The day, as YYYY-MM-DD. */
  date: string;
}

export interface Fact {
  label: string;
  value: string;
}

export interface Column {
  title: string;
  /** A `wide` column takes the width that the others leave. Numbers stand flush right. */
  kind: "text" | "wide" | "number";
}

/** Plain text, or emphasised text with further lines beneath it. */
export type Cell = string | { strong: string; details?: string[] };

/** Every string but `svg` is plain text. A renderer numbers sections, tables and figures in their order. */
export type Block =
  | { kind: "paragraph"; text: string }
  | { kind: "facts"; facts: Fact[] }
  | { kind: "table"; caption: string; columns: Column[]; rows: Cell[][] }
  | { kind: "figure"; caption: string; svg: string }
  | { kind: "verdict"; title: string; verdict: Verdict | null; label: string; facts: Fact[]; reasons: string[] };

export interface Section {
  title: string;
  blocks: Block[];
}

/** What a report says, for any renderer to lay out. */
export interface Report {
  /** What kind of document this is. Every page repeats it. */
  status: string;
  title: string;
  subtitle: string;
  notice: string;
  facts: Fact[];
  sections: Section[];
  /** Marks the end, so that a reader can tell that no page is missing. */
  end: string;
}
