import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { Times } from "@/lib/protocol/counting/log-rates";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { facts, paragraph } from "../blocks";
import type { Cell, ReportInput, Section } from "../model";
import { describeSpacing, milliseconds, rateWithCounts } from "../phrases";

type Results = Pick<ReportInput, "plan" | "evaluation">;

function describeFarOnDevice({ farOnDevice, method }: Evaluation): string {
  if (!farOnDevice) return "No non-mated transaction was tried on a device.";
  const { upperBound } = farOnDevice;
  return upperBound === null
    ? `${rateWithCounts(farOnDevice)}. It has no bound, because the log does not name the references.`
    : `${rateWithCounts(farOnDevice)}, with an upper bound of ${formatPercent(upperBound)} at ${formatClaim(method.confidence)}.`;
}

export function describeMismatches({ plan: { mismatchTolerance }, evaluation: { mismatches } }: Results): string {
  if (!mismatches) return "Not checked. It needs offline scores that share ids with the log.";
  const tolerated = mismatchTolerance > 0 ? formatClaim(mismatchTolerance) : "none";
  return `${rateWithCounts(mismatches)} of the attempts compared. The plan tolerates ${tolerated}.`;
}

function generalised(rate: number | null, formula: string): string {
  return rate === null ? "No trials." : `${formatPercent(rate)}, by ${formula}.`;
}

function timesRow(name: string, times: Times | null, limit: number): Cell[] {
  const taken = [times?.median, times?.percentile95, times?.longest].map(milliseconds);
  return [name, formatCount(times?.attempts ?? 0), ...taken, limit > 0 ? milliseconds(limit) : "None"];
}

export function deviceSection({ plan, evaluation }: Results): Section {
  const { fter, ftar, gfrr, gfar, times, spacing, rows } = evaluation;
  const title = "Results on the device";
  if (rows.log.read === 0)
    return { title, blocks: [paragraph("There is no device log, so FTER, FTAR and times were not measured.")] };
  return {
    title,
    blocks: [
      facts({
        "Failure to enrol (FTER)": `${rateWithCounts(fter)}. Each instance is a trial.`,
        "Failure to acquire (FTAR)": `${rateWithCounts(ftar)}. Each mated attempt is a trial, and a late one fails.`,
        "Generalised FRR": generalised(gfrr, "GFRR = FTER + (1 − FTER) × FRR"),
        "Generalised FAR": generalised(gfar, "GFAR = FAR × (1 − FTER)²"),
        "FAR on the device": describeFarOnDevice(evaluation),
        "Online and offline mismatches": describeMismatches({ plan, evaluation }),
        "Time between sessions": describeSpacing(spacing),
      }),
      {
        kind: "table",
        caption: "Time taken by attempts that count and have a duration",
        columns: [
          { title: "Attempts", kind: "wide" },
          ...["Number", "Median", "95th percentile", "Longest", "Limit"].map((name) => ({
            title: name,
            kind: "number" as const,
          })),
        ],
        rows: [
          timesRow("Enrolment", times.enrolment, plan.enrolmentTimeLimitMs),
          timesRow("Verification", times.verification, plan.timeLimitMs),
        ],
      },
    ],
  };
}
