import type { FileOptions } from "@/lib/formats/file-options";
import { groupInto } from "@/lib/formats/group-into";
import type { RowAccount } from "./counting/reasons";
import type { Evaluation } from "./evaluation";

export interface ImportOptions extends FileOptions {
  /** The file is a bare list of scores of this class. */
  listOf?: "mated" | "non-mated";
  /** The roster's code for each of the file's that the user has matched with one. */
  matches?: Record<string, string>;
  /** The upload from which `subjects` is read. */
  subjectsFile?: { uploadId: string; name: string; size: number; sha256: string };
}

/** What importing a file would do, in words. */
export interface Outlook {
  changes: string[];
  warnings: string[];
  pilot?: boolean;
}

export interface Total {
  label: string;
  before: number;
  after: number;
}

export interface UnknownCode {
  code: string;
  /** The code on the roster that it probably stands for. */
  match: string | null;
}

/** What the user agrees to. If any of it has changed by the time of the commit, they are asked again. */
export interface Effect extends Outlook {
  /** How the campaign's account of its rows changes. Null for a file that `evaluate` gives no account of. */
  account: RowAccount | null;
  unknown: UnknownCode[];
}

/** It holds no error, rate or verdict: whoever saw those first could import only the files that pass. */
export interface ImportPreview {
  layout: string;
  rows: number;
  people: number;
  /** The first rows as they were understood, by column. */
  sample: Record<string, string>[];
  effect: Effect;
  totals: Total[];
  options: ImportOptions;
  /** The saved mapping by which it was read. */
  mappingName?: string;
  /** The campaign changed under an earlier preview, and this one replaces it. */
  revised: boolean;
}

export function accountChange(before: RowAccount, after: RowAccount): RowAccount {
  const labels = new Map([...after.leftOut, ...before.leftOut].map(({ reason, label }) => [reason, label]));
  const rowsIn = ({ leftOut }: RowAccount, wanted: string): number =>
    leftOut.find(({ reason }) => reason === wanted)?.rows ?? 0;
  return {
    read: after.read - before.read,
    used: after.used - before.used,
    leftOut: [...labels]
      .map(([reason, label]) => ({ reason, label, rows: rowsIn(after, reason) - rowsIn(before, reason) }))
      .filter(({ rows }) => rows !== 0),
  };
}

const TOTALS: Record<string, (evaluation: Evaluation) => number> = {
  "People tested": ({ progress }) => progress.tested,
  "Mated transactions, for FRR": ({ frr }) => frr.trials,
  "Non-mated transactions, for FAR": ({ far }) => far.trials,
};

export function totalsOf(before: Evaluation, after: Evaluation): Total[] {
  return Object.entries(TOTALS).map(([label, count]) => ({ label, before: count(before), after: count(after) }));
}

/** Ever looser spellings of a code. None forgives a wrong digit, because P017 and P018 are two people. */
const SPELLINGS: ((code: string) => string)[] = [
  (code) =>
    code
      .toLowerCase()
      .replace(/o/g, "0")
      .replace(/[il]/g, "1")
      .replace(/(?<!\d)0+(?=\d)/g, "")
      .replace(/[^\p{L}\p{N}]/gu, ""),
  (code) => /^\D*0*(\d+)$/.exec(code)?.[1] ?? "",
];

/** A code that is like two on the roster is matched with neither. */
export function likelyMatches(codes: string[], roster: string[]): UnknownCode[] {
  const known = SPELLINGS.map((spell) => groupInto(roster, spell));
  return codes.map((code) => {
    const alike = SPELLINGS.map((spell, at) => (spell(code) && known[at]!.get(spell(code))) || []);
    const nearest = alike.find(({ length }) => length > 0);
    return { code, match: nearest?.length === 1 ? nearest[0]! : null };
  });
}
