import type { Difference } from "@/lib/bundle/differences";
import type { Check, Outcome, Remark, Verification } from "@/lib/bundle/verification";
import { formatAgainst, formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { VERDICT_LABELS } from "@/lib/report/labels";
import { columns } from "./output";
import { rateCells } from "./results-text";

const MOST_SHOWN = 30;

const CHECKS: Record<Check, string> = {
  signature: "The bundle's key signed the manifest",
  key: "That is the key to trust",
  files: "Every file is as the manifest lists it",
  agreement: "The manifest, the report and the key agree",
  figures: "Every figure follows from the evidence",
  documents: "The PDF, DOCX and XLSX follow from the evidence",
};

const STATES = { passed: "passed", failed: "FAILED", partial: "IN PART", skipped: "NOT CHECKED" };

function section(title: string, lines: string[]): string[] {
  const more =
    lines.length > MOST_SHOWN ? [`and ${formatCount(lines.length - MOST_SHOWN)} more, which --json lists`] : [];
  return lines.length === 0 ? [] : ["", title, ...[...lines.slice(0, MOST_SHOWN), ...more].map((line) => `  ${line}`)];
}

const remarkText = ({ file, message }: Remark): string => (file ? `${file.slice(0, 200)} ${message}` : message);

function differenceText({ path, stated, recomputed }: Difference): string {
  return `${path}: stated ${JSON.stringify(stated) ?? "nothing"}, recomputed ${JSON.stringify(recomputed) ?? "nothing"}`;
}

function outcomeText(name: string, outcome: Outcome): string[] {
  const [, rate, counts] = rateCells(name, outcome);
  const { upperBound, claim, verdict, reasons } = outcome;
  const judged = verdict ? `Claim ${formatClaim(claim)}: ${VERDICT_LABELS[verdict].toUpperCase()}` : "No verdict";
  return [
    `${name} ${rate}, ${counts} transactions, upper bound ${formatAgainst(upperBound, claim)}. ${judged}`,
    ...reasons.map((reason) => `  ${reason}`),
  ];
}

function resultsText({ name, synthetic, far, frr, violations }: NonNullable<Verification["results"]>): string[] {
  return [
    ...section(`${name}${synthetic ? " (synthetic data)" : ""}, as computed again`, [
      ...outcomeText("FAR", far),
      ...outcomeText("FRR", frr),
      ...(violations.length === 0 ? ["No violation stands"] : []),
    ]),
    ...section(
      "Violations that stand",
      violations.map(({ code, message }) => `${code}: ${message}`),
    ),
  ];
}

function headline({ verified, trusted, failures, unchecked }: Verification): string {
  if (failures.length > 0) return `FAILED, with ${plural(failures.length, "fault")}. Do not rely on this bundle.`;
  if (!verified)
    return `CHECKED IN PART, and not verified. Nothing failed, but ${plural(unchecked.length, "file")} can be checked only by the build that made the bundle.`;
  return trusted ? "VERIFIED, and signed with the key to trust." : "VERIFIED, but who signed it was not checked.";
}

export function verificationText(verification: Verification): string[] {
  const { issue, date, software, fingerprint, trusted, checks, failures, unchecked, differences, results } =
    verification;
  return [
    headline(verification),
    "",
    ...columns([
      ["Report", `${issue.number}, revision ${issue.revision}, of ${date}`],
      ["Key fingerprint", fingerprint],
      ["Audit trail", `${plural(issue.audit.length, "entry", "entries")}, with head ${issue.audit.head}`],
      [
        "Made with",
        `Upperbound ${software.version}, ${verification.sameSoftware ? "this very build" : "another build"}`,
      ],
    ]),
    "",
    ...columns((Object.keys(CHECKS) as Check[]).map((check) => [CHECKS[check], STATES[checks[check]]])),
    ...(results?.hasAnnex
      ? ["  The white-box annex is not computed again. Only the signature vouches for its figures."]
      : []),
    ...section("Faults", failures.map(remarkText)),
    ...section("Values that differ", differences.map(differenceText)),
    ...section(
      "Another build made this bundle, so this one cannot tell an alteration from a change of its own. Only the signature vouches for these:",
      unchecked.map(remarkText),
    ),
    ...(results ? resultsText(results) : []),
    ...(trusted === null
      ? [
          "",
          "The bundle's own key proves nothing about who made it: anyone can change a bundle and sign it again.",
          "Ask the lab for its key's fingerprint, and give that with --key.",
        ]
      : []),
  ];
}
