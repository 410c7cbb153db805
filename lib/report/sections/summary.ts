import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import type { Finding, FindingLevel } from "@/lib/protocol/evaluation";
import type { JudgedRate, RateName } from "@/lib/stats/types";
import { factList, facts, statement } from "../blocks";
import { NO_CLAIM_LABEL, RATE_LABELS, SYNTHETIC_NOTICE, VERDICT_LABELS } from "../labels";
import type { Block, ReportInput, Section } from "../model";
import { claimWithOdds, counts, decisionRule } from "../phrases";
import { describeStanding, standingViolations } from "../standing";
import { BASELINE, evidenceStatement, instanceStatement, sameDayStatement } from "../statements";
import { describeCrew } from "./crew";
import { citeFinding } from "./findings";
import { describeStandingOut, groupVerdict } from "./groups";
import { describeAttestations } from "./third-party";

const IN_STAGES =
  " A FAR claim below 0.01\u00a0% is also supported if both stages of 6.3.2 are met, and is not supported if the " +
  "vendor's data exceed it and the crew does not show it alone.";

function verdictBlock(name: RateName, rate: JudgedRate, confidence: number, inStages = false): Block {
  return {
    kind: "verdict",
    title: `${RATE_LABELS[name]} (${name})`,
    verdict: rate.verdict ?? null,
    label: rate.verdict ? VERDICT_LABELS[rate.verdict] : NO_CLAIM_LABEL,
    facts: factList({
      Claim: rate.claim === null ? "None" : claimWithOdds(rate.claim),
      Errors: rate.trials === 0 ? "No trials" : counts(rate),
      Observed: formatAgainst(rate.rate, rate.claim),
      [`${inStages ? "Crew's" : "Upper"} bound (${formatClaim(confidence)})`]: formatAgainst(
        rate.upperBound,
        rate.claim,
      ),
    }),
    reasons: rate.reasons,
  };
}

function violationBlocks(findings: Finding[]): Block[] {
  const violations = standingViolations(findings);
  const standing = describeStanding(violations.length);
  if (violations.length === 0) return [statement(`${standing}.`)];
  const named = violations.map((finding) => citeFinding(finding, findings));
  return [
    statement(
      [`${standing}, and the verdicts must be read with ${named.length > 1 ? "them" : "it"}:`, ...named].join("\n"),
    ),
  ];
}

export function summarySection(input: ReportInput): Section {
  const { far, frr, findings, method, crew, synthetic, twoStage } = input.evaluation;
  const others = (level: FindingLevel): string => plural(findings.filter((each) => each.level === level).length, level);
  const limits = [
    synthetic && SYNTHETIC_NOTICE,
    evidenceStatement(input),
    sameDayStatement(input),
    instanceStatement(input),
    BASELINE,
  ];
  return {
    title: "Summary",
    blocks: [
      verdictBlock("FAR", far, method.confidence, Boolean(twoStage?.vendor)),
      verdictBlock("FRR", frr, method.confidence),
      ...groupVerdict(input.evaluation.breakdowns),
      ...violationBlocks(findings),
      facts({
        "Decision rule": decisionRule(method) + (twoStage?.vendor ? IN_STAGES : ""),
        "Self-attested rates": describeAttestations(input.evaluation),
        Crew: describeCrew(crew),
        "Groups that stand out": describeStandingOut(input.evaluation.breakdowns),
        "Other findings": `${others("deviation")} and ${others("note")}.`,
        "Limits of the results": limits.filter(Boolean).join("\n"),
      }),
    ],
  };
}
