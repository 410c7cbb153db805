import { compareText } from "@/lib/formats/comparison";
import type { Justification } from "../campaign";
import type { Finding, FindingRow } from "../evaluation";
import type { Evidence } from "../evidence";

/** What a rule found. Without `subjects`, they are those of the rows. */
export interface Found {
  message: string;
  subjects?: string[];
  rows?: FindingRow[];
}

/** One check, which gives at most one finding. */
export interface Rule<Given = Evidence> extends Pick<Finding, "code" | "level" | "clause" | "title" | "area"> {
  check: (evidence: Given) => Found | false;
}

const MOST_ROWS = 200;
const LEVELS = ["violation", "deviation", "note"];

function byAttempt(a: FindingRow, b: FindingRow): number {
  const byText = (field: "subject" | "instance" | "transaction" | "detail" | "source"): number =>
    compareText(a[field], b[field]);
  return (
    byText("subject") ||
    (a.time ?? 0) - (b.time ?? 0) ||
    byText("instance") ||
    byText("transaction") ||
    (a.attempt ?? 0) - (b.attempt ?? 0) ||
    byText("detail") ||
    byText("source")
  );
}

export function applyRules<Given>(
  rules: Rule<Given>[],
  evidence: Given,
  justifications: Justification[] = [],
): Finding[] {
  const findings = rules.flatMap(({ check, ...rule }): Finding | [] => {
    const found = check(evidence);
    if (!found) return [];
    const { message, rows = [], subjects = rows.map(({ subject }) => subject) } = found;
    return {
      ...rule,
      message,
      subjects: [...new Set(subjects)].filter(Boolean).sort(),
      rows: rows.toSorted(byAttempt).slice(0, MOST_ROWS),
      moreRows: Math.max(0, rows.length - MOST_ROWS),
      justification: justifications.find(({ code }) => code === rule.code)?.text ?? null,
    };
  });
  return findings.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || compareText(a.code, b.code));
}
