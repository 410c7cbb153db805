import { formatAgainst, formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { ATTESTATION_LABELS } from "@/lib/protocol/third-party/attestation";
import { type TwoStage, VENDOR_FINDING, type VendorResults } from "@/lib/protocol/third-party/stages";
import type { Rate } from "@/lib/stats/types";
import { facts, heading, labWords, paragraph, statement, table } from "../blocks";
import { NOT_RECORDED } from "../labels";
import type { Block, ReportInput } from "../model";
import { counts, rateWithCounts } from "../phrases";

export const STAGE_OUTCOMES: Record<TwoStage["outcome"], string> = {
  "crew-alone": "The crew supports the claim by itself, and no second stage is needed.",
  met: "Both stages are met, so the claim is supported.",
  "not-met": "The two stages do not support the claim.",
};

export const STAGES_READING =
  "Clause 6.3.2 is known here from its quotation in the BSI's guidance to TR-03166. Its 530 is read as subjects, and " +
  "the value of stage 1 that the sub-sampled mean may not exceed is read as stage 1's upper bound.";

export const ATTESTATION_RULE =
  "A self-attested rate stands if the bootstrap mean of the crew's test does not exceed it. That is FIDO's rule: the " +
  "standard's own clause 6.4.4 has not been seen. No verdict depends on it.";

/** The two sets side by side. They are never pooled. */
export function stageTables({ far, fnmr, method, twoStage }: Evaluation, vendor: VendorResults): Block[] {
  const both = (label: string, show: (rate: typeof far) => string): string[] => [label, show(far), show(vendor.far)];
  const ofBoth = (label: string, ...rates: Rate[]): string[] => [label, ...rates.map(rateWithCounts)];
  return [
    table(
      "The two stages, which are never pooled",
      { Figure: "wide", "Stage 1: the crew": "number", "Stage 2: the vendor's data": "number" },
      [
        ["Subjects", formatCount(twoStage!.crewSubjects), formatCount(vendor.subjects)],
        both("False accepts", counts),
        both("Observed FAR", ({ rate, claim }) => formatAgainst(rate, claim)),
        both(`Upper bound (${formatClaim(method.confidence)})`, ({ upperBound, claim }) =>
          formatAgainst(upperBound, claim),
        ),
        ["Mean FAR at the crew's size", "–", formatPercent(vendor.subsample?.mean ?? null)],
        ofBoth("FNMR", fnmr, vendor.fnmr),
        ...vendor.tail.map((mark) => [
          `Non-mated scores that reach ${mark.score}`,
          formatPercent(mark.crew),
          formatPercent(mark.vendor),
        ]),
      ],
    ),
    facts({
      "Rule of 30, on the vendor's data": vendor.far.ruleOfThirty.text,
      "The vendor's rows": [
        `${formatCount(vendor.rows.read)} read, ${formatCount(vendor.rows.used)} used.`,
        ...vendor.rows.leftOut.map(({ label, rows }) => `${label}: ${formatCount(rows)}.`),
      ].join(" "),
    }),
  ];
}

export function twoStageBlocks({ evaluation, inputs, justifications }: ReportInput): Block[] {
  const { twoStage } = evaluation;
  if (!twoStage) return [];
  const { outcome, vendor, checks } = twoStage;
  const files = inputs.filter(({ kind, withdrawn }) => kind === "vendor" && !withdrawn);
  const opening = [heading("Two stages for FAR"), statement(STAGE_OUTCOMES[outcome])];
  if (outcome === "crew-alone" && !vendor) return opening;
  return [
    ...opening,
    paragraph(STAGES_READING),
    table(
      "What the two stages require",
      { Stage: "text", Requirement: "wide", Outcome: "text" },
      checks.map(({ stage, title, met, text }) => [
        String(stage),
        { strong: title, details: [text] },
        met ? "Met" : { strong: "Not met" },
      ]),
    ),
    ...(vendor
      ? [
          ...stageTables(evaluation, vendor),
          table(
            "The vendor's files, whose collection the lab did not observe",
            { File: "wide", Rows: "number" },
            files.map(({ name, sha256, supplier, rows }) => [
              { strong: name, details: [`SHA-256 ${sha256}`, `Supplier: ${supplier || NOT_RECORDED}`] },
              formatCount(rows),
            ]),
          ),
          ...labWords(
            justifications.find(({ code }) => code === VENDOR_FINDING)?.text ?? "",
            "Why the vendor's data are relevant, in the lab's words",
          ),
        ]
      : []),
  ];
}

export function attestationBlocks({ selfAttestation }: Evaluation): Block[] {
  if (selfAttestation.length === 0) return [];
  return [
    heading("Self-attested rates"),
    paragraph(ATTESTATION_RULE),
    table(
      "The vendor's own figures against the crew's test",
      { Rate: "text", Attested: "number", "Bootstrap mean": "number", Outcome: "wide" },
      selfAttestation.map(({ name, attested, bootstrapMean, outcome, text }) => [
        name,
        formatClaim(attested),
        formatAgainst(bootstrapMean, attested),
        { strong: ATTESTATION_LABELS[outcome], details: [text] },
      ]),
    ),
  ];
}

/** For the summary. */
export function describeAttestations({ selfAttestation }: Evaluation): string | null {
  const lines = selfAttestation.map(
    ({ name, outcome, text }) => `${name}: ${ATTESTATION_LABELS[outcome].toLowerCase()}. ${text}`,
  );
  return lines.join("\n") || null;
}
