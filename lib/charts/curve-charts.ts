import { type CsvValue, toCsv } from "@/lib/formats/csv-writer";
import type { DecisionRule } from "@/lib/scores/selection";
import type { Curves, OperatingPoint } from "@/lib/stats/types";
import type { ChartData } from "./chart-data";
import { detChart } from "./det-chart";
import { histogramChart } from "./histogram-chart";
import { rocChart } from "./roc-chart";
import { targetsChart } from "./targets-chart";
import { thresholdChart } from "./threshold-chart";
import { timesChart } from "./times-chart";

interface CurveChart {
  title: string;
  /** How to read it. */
  caption: string;
  /** Without data, the picture says why. */
  draw: (data: ChartData, rule: DecisionRule) => string;
  hasData: (data: ChartData) => boolean;
  csv: (data: ChartData) => string;
}

function pointColumns({ mated, nonMated }: Curves): Record<string, (point: OperatingPoint) => CsvValue> {
  return {
    threshold: ({ threshold }) => threshold,
    fmr: ({ fmr }) => fmr,
    false_matches: ({ falseMatches }) => falseMatches,
    non_mated: () => nonMated,
    fnmr: ({ fnmr }) => fnmr,
    false_non_matches: ({ falseNonMatches }) => falseNonMatches,
    mated: () => mated,
  };
}

const hasCurves = ({ eer }: ChartData): boolean => eer !== null;
const pointsCsv = (data: ChartData): string => toCsv(data.det, pointColumns(data));

function targetsCsv(data: ChartData): string {
  const rows = [{ ...data.eer!, target: "EER", resolved: true }, ...data.fnmrAtFmr];
  return toCsv(rows, {
    target_fmr: ({ target }) => target,
    resolved: ({ resolved }) => resolved,
    ...pointColumns(data),
  });
}

function timesCsv({ timeSpread }: ChartData): string {
  const { attempts, transactions, limitMs } = timeSpread!;
  return toCsv([...attempts!.percentiles.keys()], {
    percentile: (at) => at,
    attempt_ms: (at) => attempts!.percentiles[at]!,
    transaction_ms: (at) => transactions?.percentiles[at] ?? null,
    attempt_limit_ms: () => limitMs || null,
  });
}

/** The charts of the page, the report and the command line, by the names of their files. */
export const CURVE_CHARTS = {
  det: {
    title: "DET curve",
    caption:
      "Both axes are probit scales, with rates of exactly 0 or 100\u00a0% in the grey bands. The curve counts single " +
      "comparisons. FAR, FRR, their bounds and the claims count transactions, which may hold several attempts and " +
      "may fail to acquire, so they need not lie on it.",
    draw: detChart,
    hasData: hasCurves,
    csv: pointsCsv,
  },
  "fnmr-at-fmr": {
    title: "FNMR at a target FMR",
    caption: "Each bar is at the loosest threshold whose FMR does not exceed the target.",
    draw: targetsChart,
    hasData: hasCurves,
    csv: targetsCsv,
  },
  histograms: {
    title: "Score histograms",
    caption: "Every bar is an exact count. The scale is logarithmic, so that single scores in the tails show.",
    draw: histogramChart,
    hasData: hasCurves,
    csv: ({ scoreBins }) =>
      toCsv(scoreBins, {
        from: ({ from }) => from,
        to: ({ to }) => to,
        non_mated: ({ nonMated }) => nonMated,
        mated: ({ mated }) => mated,
      }),
  },
  thresholds: {
    title: "Rates against threshold",
    caption: "Both rates count single comparisons. Each line ends at its last error.",
    draw: thresholdChart,
    hasData: hasCurves,
    csv: pointsCsv,
  },
  roc: {
    title: "ROC curve",
    caption: "The points of the DET curve, as the share of mated comparisons that match.",
    draw: rocChart,
    hasData: hasCurves,
    csv: (data) =>
      toCsv(data.det, {
        ...pointColumns(data),
        true_match_rate: ({ falseNonMatches }) => (data.mated - falseNonMatches) / data.mated,
      }),
  },
  times: {
    title: "Transaction times",
    caption:
      "A whole transaction is the sum of its attempts, up to the first that was accepted in time, without the " +
      "pauses between them.",
    draw: timesChart,
    hasData: ({ timeSpread }) => Boolean(timeSpread?.attempts),
    csv: timesCsv,
  },
} as const satisfies Record<string, CurveChart>;

export type ChartName = keyof typeof CURVE_CHARTS;
export const CHART_NAMES = Object.keys(CURVE_CHARTS) as ChartName[];
