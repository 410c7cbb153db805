import { formatAgainst, formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { Finding } from "@/lib/protocol/evaluation";
import { VERDICT_LABELS } from "@/lib/report/labels";
import {
  BOUND_LABELS,
  BOUND_NAMES,
  type Curves,
  type JudgedRate,
  type Method,
  type Rate,
  type RateName,
} from "@/lib/stats/types";
import { columns } from "./output";

export function rateCells(name: string, { rate, errors, trials }: Rate): string[] {
  return [name, formatPercent(rate), `${formatCount(errors)} in ${formatCount(trials)}`];
}

export function judgedRateText(name: RateName, rate: JudgedRate): string[] {
  const [, percent, counts] = rateCells(name, rate);
  const verdict = rate.verdict
    ? `. Claim ${formatClaim(rate.claim)}: ${VERDICT_LABELS[rate.verdict].toUpperCase()}`
    : "";
  const bounds = BOUND_NAMES.map((bound) => [
    `${BOUND_LABELS[bound]} bound`,
    formatAgainst(rate.bounds[bound], rate.claim),
    bound === rate.decidingBound ? "← the upper bound" : "",
  ]);
  return [
    `${name} ${percent}, ${counts} transactions${verdict}`,
    ...rate.reasons.map((reason) => `  ${reason}`),
    ...columns(bounds),
    `  Rule of 3. ${rate.ruleOfThree.text}`,
    `  Rule of 30. ${rate.ruleOfThirty.text}`,
    "",
  ];
}

export function curveCells({ eer, fnmrAtFmr }: Curves): string[][] {
  const at = (threshold: number): string => `at threshold ${threshold}`;
  return [
    ...(eer ? [["EER", formatPercent(eer.rate, 5), `${at(eer.threshold)}, where FMR and FNMR are closest`]] : []),
    ...fnmrAtFmr.map((point) => [
      `FNMR at FMR ${formatClaim(point.target)}`,
      ...(point.resolved
        ? [formatPercent(point.fnmr), `${at(point.threshold)}, FMR ${formatPercent(point.fmr)}`]
        : ["–", "the data cannot resolve this FMR"]),
    ]),
  ];
}

export function findingsText(findings: Finding[]): string[] {
  const who = (subjects: string[]): string =>
    subjects.length === 0 ? "" : ` (${subjects.slice(0, 10).join(", ")}${subjects.length > 10 ? ", …" : ""})`;
  const lines = findings.map(({ level, code, message, subjects }) => `  ${level}, ${code}: ${message}${who(subjects)}`);
  return lines.length > 0 ? ["Findings", ...lines, ""] : [];
}

export function methodText({ confidence, replicates, seed, countBy }: Method): string {
  return `One-sided bounds at ${formatClaim(confidence)}, counting by ${countBy}; ${formatCount(replicates)} bootstrap replicates with seed ${seed}.`;
}
