import { missingScores } from "@/lib/charts/chart-data";
import { type ChartName, CURVE_CHARTS } from "@/lib/charts/curve-charts";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import type { Curves, OperatingPoint } from "@/lib/stats/types";
import { facts, heading, paragraph } from "../blocks";
import type { Block, ReportInput } from "../model";
import { rateWithCounts } from "../phrases";

const EER_DEFINITION =
  "The equal error rate (EER) is the mean of FMR and FNMR at the threshold where they are closest. Every distinct " +
  "score is tried, and one value beyond the strictest; a tie goes to the stricter threshold. Nothing is " +
  "interpolated, so tools that interpolate may give another figure.";

function ratesAt(point: OperatingPoint, { mated, nonMated }: Curves): [fmr: string, fnmr: string] {
  return [
    rateWithCounts({ rate: point.fmr, errors: point.falseMatches, trials: nonMated }),
    rateWithCounts({ rate: point.fnmr, errors: point.falseNonMatches, trials: mated }),
  ];
}

function targets(curves: Curves): Block[] {
  const unresolved = curves.fnmrAtFmr.some(({ resolved }) => !resolved);
  return [
    {
      kind: "table",
      caption: "FNMR at the loosest threshold whose FMR does not exceed a target",
      columns: [
        { title: "Target FMR", kind: "wide" },
        { title: "Threshold", kind: "number" },
        { title: "FMR reached", kind: "number" },
        { title: "FNMR", kind: "number" },
      ],
      rows: curves.fnmrAtFmr.map((point) => [
        `${formatClaim(point.target)}${point.resolved ? "" : " *"}`,
        String(point.threshold),
        ...ratesAt(point, curves),
      ]),
    },
    ...(unresolved ? [paragraph("* The data cannot resolve this target: one false match would exceed it.")] : []),
  ];
}

function figure(chart: ChartName, { evaluation, plan }: ReportInput): Block {
  const { title, caption, draw } = CURVE_CHARTS[chart];
  return { kind: "figure", caption: `${title}. ${caption}`, svg: draw(evaluation, plan) };
}

export function comparisonBlocks(input: ReportInput): Block[] {
  const { plan, evaluation } = input;
  const { eer, fmr, fnmr } = evaluation;
  const title = heading("Comparison error rates");
  if (fmr.trials + fnmr.trials === 0)
    return [title, paragraph("No comparison has a score, so FMR, FNMR and the DET curve were not measured.")];
  const blocks = [
    title,
    paragraph(
      "The false match rate (FMR) and false non-match rate (FNMR) count single comparisons that have a score. " +
        "They describe the matcher. The verdicts rest on FAR and FRR, which count transactions.",
    ),
    facts({
      Threshold: String(plan.threshold),
      FMR: rateWithCounts(fmr),
      FNMR: rateWithCounts(fnmr),
      EER: eer
        ? `${formatPercent(eer.rate)}, at threshold ${eer.threshold}`
        : "None. It needs both mated and non-mated scores.",
      "FMR and FNMR at the EER": eer && ratesAt(eer, evaluation).join(" and "),
    }),
  ];
  if (!eer) return [...blocks, paragraph(`There is no DET curve, because ${missingScores(evaluation)}.`)];
  return [
    ...blocks,
    paragraph(EER_DEFINITION),
    figure("det", input),
    figure("histograms", input),
    figure("thresholds", input),
    ...targets(evaluation),
  ];
}

export function timeBlocks(input: ReportInput): Block[] {
  const { title, hasData } = CURVE_CHARTS.times;
  return hasData(input.evaluation) ? [heading(title), figure("times", input)] : [];
}
