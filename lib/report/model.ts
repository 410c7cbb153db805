import type { Campaign } from "@/lib/protocol/campaign";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Issue, Particulars } from "@/lib/protocol/particulars";
import type { Verdict } from "@/lib/stats/types";

/** All that a report is made from, as plain JSON. There is no clock, so the same input gives the same report. */
export interface ReportInput extends Omit<Campaign, "log">, Particulars {
  evaluation: Evaluation;
  /** Null for a draft. */
  issue: Issue | null;
  softwareVersion: string;
  /** The day of the draft or of the issue, as YYYY-MM-DD. */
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

/** Every string but `svg` is plain text, in which a line break is kept. */
export type Block =
  | { kind: "heading"; text: string }
  | { kind: "list"; items: string[] }
  /** A statement that the standard requires or that limits the results, set off so that it is not missed. */
  | { kind: "statement"; text: string }
  | { kind: "paragraph"; text: string }
  /** The lab's own words, set off under `label` so that nobody takes them for what was computed. */
  | { kind: "narrative"; label: string; paragraphs: string[] }
  | { kind: "facts"; facts: Fact[] }
  | { kind: "table"; caption: string; columns: Column[]; rows: Cell[][] }
  | { kind: "figure"; caption: string; svg: string }
  | { kind: "verdict"; title: string; verdict: Verdict | null; label: string; facts: Fact[]; reasons: string[] };

export interface Section {
  title: string;
  /** Annexes come last, and are lettered. */
  annex?: boolean;
  blocks: Block[];
}

type Numberable = Extract<Block, { kind: "heading" | "table" | "figure" }>;

/** `number` is printed as it is: "7.2" or "A.1" for a heading, "Table 4", "Figure 2". */
export type NumberedBlock = Exclude<Block, Numberable> | (Numberable & { number: string });

export interface NumberedSection extends Section {
  /** "7" or "Annex A". */
  number: string;
  blocks: NumberedBlock[];
}

/** What a report says, for any renderer to lay out. */
export interface Report {
  /** The number and revision, or that it is a draft. Every page repeats it. */
  status: string;
  /** Across every page of a draft. */
  watermark: string | null;
  lab: Particulars["lab"];
  title: string;
  subtitle: string;
  notice: string;
  facts: Fact[];
  sections: NumberedSection[];
  /** Marks the end, so that a reader can tell that no page is missing. */
  end: string;
}
