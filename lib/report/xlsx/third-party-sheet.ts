import { ATTESTATION_LABELS } from "@/lib/protocol/third-party/attestation";
import type { ReportInput } from "../model";
import { claimCell, rateCell, type Value } from "./cells";
import type { DataSheet } from "./sheet";

export function thirdPartySheet({ evaluation: { twoStage, selfAttestation, onlineOffline } }: ReportInput): DataSheet {
  const vendor = twoStage?.vendor;
  const vendorFigures: Record<string, Value> = vendor
    ? {
        Subjects: vendor.subjects,
        "False accepts": vendor.far.errors,
        Trials: vendor.far.trials,
        "Observed FAR": rateCell(vendor.far.rate, vendor.far.claim),
        "Upper bound": rateCell(vendor.far.upperBound, vendor.far.claim),
        "Mean FAR at the crew's size": rateCell(vendor.subsample?.mean ?? null),
        FNMR: rateCell(vendor.fnmr.rate),
      }
    : {};
  return {
    name: "Third-party checks",
    titles: ["Part", "Item", "Value", "Outcome", "Detail"],
    rows: [
      ...(twoStage?.checks ?? []).map(({ stage, title, met, text }) => [
        `Stage ${stage}`,
        title,
        null,
        met ? "Met" : "Not met",
        text,
      ]),
      ...Object.entries(vendorFigures).map((figure) => ["The vendor's data", ...figure]),
      ...selfAttestation.flatMap(({ name, attested, bootstrapMean, outcome, text }) => [
        ["Self-attestation", `Attested ${name}`, claimCell(attested), ATTESTATION_LABELS[outcome], text],
        ["Self-attestation", `Bootstrap mean of ${name}`, rateCell(bootstrapMean, attested)],
      ]),
      ...Object.entries(onlineOffline?.mated ?? {}).flatMap(([device, offline]) =>
        Object.entries(offline).map(([decision, attempts]) => [
          "Mated attempts",
          `Device: ${device}. Offline: ${decision}`,
          attempts,
        ]),
      ),
    ],
  };
}
