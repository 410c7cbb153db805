import * as Plot from "@observablehq/plot";
import { formatPercent } from "@/lib/formats/numbers";
import type { DecisionRule } from "@/lib/scores/selection";
import { axes } from "./axes";
import { type ChartData, missingScores } from "./chart-data";
import { CURVE_LINE, FEW_POINTS } from "./det-curve";
import { drawChart, emptyChart, withLegend } from "./draw-chart";
import { legend, type LegendEntry, SECOND_LINE } from "./legend";
import { logRates } from "./log-axis";
import { scoreAxis } from "./score-axis";

/** FMR and FNMR against the threshold. Each line ends at its last error, since 0 has no place on the scale. */
export function thresholdChart(data: ChartData, rule: DecisionRule): string {
  const { det, eer } = data;
  if (eer === null) return emptyChart(`No rates against threshold: ${missingScores(data)}.`);
  const score = scoreAxis("Threshold", data.scoreBins, rule);
  const { scale, axis } = logRates("Error rate, log scale", Math.max(data.mated, data.nonMated), 9);
  const shown = det.filter(({ threshold }) => threshold >= score.domain[0] && threshold <= score.domain[1]);
  const entries: LegendEntry[] = [
    { line: SECOND_LINE, text: "FMR" },
    { line: CURVE_LINE, text: `FNMR. The two are closest at ${eer.threshold}: EER ${formatPercent(eer.rate)}` },
    ...score.entries,
  ];
  // A threshold between two scores gives the rates of the stricter one, which shows when scores are few.
  const curve = det.length > FEW_POINTS ? "linear" : "step-before";
  const line = (rate: "fmr" | "fnmr"): number[][] =>
    shown.flatMap((point) => (point[rate] > 0 ? [[point.threshold, point[rate]]] : []));

  return drawChart(`Error rates against threshold. ${entries.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(entries),
    x: { domain: score.domain },
    y: scale,
    marks: [
      axes(score.axis, axis),
      score.mark,
      Plot.line(line("fmr"), { ...SECOND_LINE, curve }),
      Plot.line(line("fnmr"), { ...CURVE_LINE, curve }),
      legend(entries),
    ],
  });
}
