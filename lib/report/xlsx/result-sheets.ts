import type { Evaluation } from "@/lib/protocol/evaluation";
import {
  BOUND_LABELS,
  BOUND_NAMES,
  type BoundedRate,
  type JudgedRate,
  type OperatingPoint,
  type Rate,
} from "@/lib/stats/types";
import { NO_CLAIM_LABEL, VERDICT_LABELS } from "../labels";
import type { ReportInput } from "../model";
import { standingViolations } from "../standing";
import { claimCell, plainNumber, rateCell, type Value } from "./cells";
import { groupVerdictRows } from "./group-sheet";
import type { DataSheet } from "./sheet";

const PUT_BACK = "with exclusions put back";

export function verdictsSheet({ evaluation }: ReportInput): DataSheet {
  const { far, frr, method, withExcluded, findings, breakdowns } = evaluation;
  const row = (name: string, { claim, verdict, rate, upperBound, reasons }: JudgedRate): Value[] => [
    name,
    verdict ? VERDICT_LABELS[verdict] : NO_CLAIM_LABEL,
    claimCell(claim),
    rateCell(rate, claim),
    rateCell(upperBound, claim),
    claimCell(method.confidence),
    standingViolations(findings).length,
    reasons.join("\n"),
  ];
  return {
    name: "Verdicts",
    titles: ["Rate", "Verdict", "Claim", "Observed", "Upper bound", "Confidence", "Violations standing", "Reasons"],
    rows: [
      row("FAR", far),
      row("FRR", frr),
      ...groupVerdictRows(breakdowns.limit).map((cells) => [...cells, claimCell(method.confidence)]),
      ...(withExcluded ? [row(`FAR ${PUT_BACK}`, withExcluded.far), row(`FRR ${PUT_BACK}`, withExcluded.frr)] : []),
    ],
  };
}

function rateRow(name: string, measured: Rate | BoundedRate | JudgedRate | null | undefined): Value[][] {
  if (!measured) return [];
  const claim = "claim" in measured ? measured.claim : null;
  const observed = [name, measured.errors, measured.trials, rateCell(measured.rate, claim)];
  if (!("bounds" in measured)) return [observed];
  const { people, independentTrials, bounds, upperBound, decidingBound } = measured;
  return [
    [
      ...observed,
      people,
      independentTrials,
      ...BOUND_NAMES.map((bound) => rateCell(bounds[bound], claim)),
      rateCell(upperBound, claim),
      decidingBound && BOUND_LABELS[decidingBound],
    ],
  ];
}

export function ratesSheet({ evaluation }: ReportInput): DataSheet {
  const { withExcluded } = evaluation;
  return {
    name: "Rates",
    titles: [
      ...["Rate", "Errors", "Trials", "Observed", "People", "Independent trials"],
      ...BOUND_NAMES.map((bound) => BOUND_LABELS[bound]),
      ...["Upper bound", "Deciding bound"],
    ],
    rows: [
      ...(["far", "frr", "fter", "ftar", "fmr", "fnmr"] as const).flatMap((key) =>
        rateRow(key.toUpperCase(), evaluation[key]),
      ),
      ["Generalised FAR", null, null, rateCell(evaluation.gfar)],
      ["Generalised FRR", null, null, rateCell(evaluation.gfrr)],
      ...rateRow("FAR on the device", evaluation.farOnDevice),
      ...rateRow("Online and offline mismatches", evaluation.mismatches),
      ...(["far", "frr", "ftar"] as const).flatMap((key) =>
        rateRow(`${key.toUpperCase()} ${PUT_BACK}`, withExcluded?.[key]),
      ),
    ],
  };
}

export function timesSheet({ evaluation: { times } }: ReportInput): DataSheet {
  return {
    name: "Times",
    titles: ["Stage", "Attempts", "Median (ms)", "95th percentile (ms)", "Longest (ms)"],
    rows: Object.entries({ Enrolment: times.enrolment, Verification: times.verification }).flatMap(([stage, each]) =>
      each ? [[stage, each.attempts, each.median, each.percentile95, each.longest]] : [],
    ),
  };
}

const POINT_TITLES = ["Threshold", "False matches", "Non-mated", "FMR", "False non-matches", "Mated", "FNMR"];

function pointRow(point: OperatingPoint, { mated, nonMated }: Evaluation): Value[] {
  const { threshold, falseMatches, fmr, falseNonMatches, fnmr } = point;
  return [plainNumber(threshold), falseMatches, nonMated, rateCell(fmr), falseNonMatches, mated, rateCell(fnmr)];
}

export function operatingPointsSheet({ evaluation }: ReportInput): DataSheet {
  const { eer, fnmrAtFmr } = evaluation;
  return {
    name: "Operating points",
    titles: ["Point", "Rate", ...POINT_TITLES],
    rows: [
      ...(eer ? [["Equal error rate", rateCell(eer.rate), ...pointRow(eer, evaluation)]] : []),
      ...fnmrAtFmr.map((point) =>
        point.resolved
          ? ["Target FMR", claimCell(point.target), ...pointRow(point, evaluation)]
          : ["Target FMR, with too few comparisons to resolve it", claimCell(point.target)],
      ),
    ],
  };
}

export function detSheet({ evaluation }: ReportInput): DataSheet {
  return { name: "DET", titles: POINT_TITLES, rows: evaluation.det.map((point) => pointRow(point, evaluation)) };
}
