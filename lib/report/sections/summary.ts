import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import type { Finding } from "@/lib/protocol/evaluation";
import type { JudgedRate, RateName } from "@/lib/stats/types";
import { factList, facts } from "../blocks";
import { NO_CLAIM_LABEL, RATE_LABELS, VERDICT_LABELS } from "../labels";
import type { Block, ReportInput, Section } from "../model";
import { claimWithOdds, counts, decisionRule } from "../phrases";

function verdictBlock(name: RateName, rate: JudgedRate, confidence: number): Block {
  return {
    kind: "verdict",
    title: `${RATE_LABELS[name]} (${name})`,
    verdict: rate.verdict ?? null,
    label: rate.verdict ? VERDICT_LABELS[rate.verdict] : NO_CLAIM_LABEL,
    facts: factList({
      Claim: rate.claim === null ? "None" : claimWithOdds(rate.claim),
      Errors: rate.trials === 0 ? "No trials" : counts(rate),
      Observed: formatAgainst(rate.rate, rate.claim),
      [`Upper bound (${formatClaim(confidence)})`]: formatAgainst(rate.upperBound, rate.claim),
    }),
    reasons: rate.reasons,
  };
}

function standingViolations(findings: Finding[]): string {
  const titles = findings.filter(({ level }) => level === "violation").map(({ title }) => title);
  if (titles.length === 0) return "No violation stands.";
  return `${plural(titles.length, "violation stands", "violations stand")}: ${titles.join("; ")}. See Findings.`;
}

export function summarySection({ evaluation: { far, frr, findings, method } }: ReportInput): Section {
  return {
    title: "Summary",
    blocks: [
      verdictBlock("FAR", far, method.confidence),
      verdictBlock("FRR", frr, method.confidence),
      facts({ Violations: standingViolations(findings), "Decision rule": decisionRule(method) }),
    ],
  };
}
