import { formatAgainst, formatClaim } from "@/lib/formats/numbers";
import type { JudgedRate, RateName } from "@/lib/stats/types";
import { factList, facts } from "../blocks";
import { NO_CLAIM_LABEL, RATE_LABELS, VERDICT_LABELS } from "../labels";
import type { Block, ReportInput, Section } from "../model";
import { claimWithOdds, counts, decisionRule, describeSpacing } from "../phrases";
import { describeStanding, standingViolations } from "../standing";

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

export function summarySection({ evaluation: { far, frr, findings, method, spacing } }: ReportInput): Section {
  const titles = standingViolations(findings).map(({ title }) => title);
  const standing = describeStanding(titles.length);
  return {
    title: "Summary",
    blocks: [
      verdictBlock("FAR", far, method.confidence),
      verdictBlock("FRR", frr, method.confidence),
      facts({
        Violations: titles.length > 0 ? `${standing}: ${titles.join("; ")}. See Findings.` : `${standing}.`,
        "Same-day FRR": spacing.sameDay > 0 ? describeSpacing(spacing) : null,
        "Decision rule": decisionRule(method),
      }),
    ],
  };
}
