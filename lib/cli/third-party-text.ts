import { formatAgainst } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { ATTESTATION_LABELS } from "@/lib/protocol/third-party/attestation";
import { columns } from "./output";
import { rateCells } from "./results-text";

export function thirdPartyText({ twoStage, selfAttestation }: Evaluation): string[] {
  const vendor = twoStage?.vendor;
  const stages = vendor
    ? [
        "Two stages for FAR (6.3.2)",
        ...twoStage.checks.map(
          ({ stage, title, met, text }) => `  Stage ${stage}, ${met ? "met" : "NOT MET"}: ${title}. ${text}`,
        ),
        ...columns([
          [
            ...rateCells("FAR in the vendor's data", vendor.far),
            `upper bound ${formatAgainst(vendor.far.upperBound, vendor.far.claim)}`,
          ],
        ]),
        `  Rule of 30. ${vendor.far.ruleOfThirty.text}`,
      ]
    : [];
  const attested = selfAttestation.map(
    ({ name, outcome, text }) => `Self-attested ${name}: ${ATTESTATION_LABELS[outcome].toLowerCase()}. ${text}`,
  );
  return [stages, attested].flatMap((lines) => (lines.length > 0 ? [...lines, ""] : []));
}
