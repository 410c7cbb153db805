import * as Plot from "@observablehq/plot";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { DecisionRule } from "@/lib/scores/selection";
import { sum } from "@/lib/stats/rate";
import { axes } from "./axes";
import { type ChartData, missingScores } from "./chart-data";
import { CURVE_LINE } from "./det-curve";
import { drawChart, emptyChart, withLegend } from "./draw-chart";
import { legend, type LegendEntry } from "./legend";
import { decades } from "./log-axis";
import { scoreAxis } from "./score-axis";
import { COLOURS } from "./theme";

/** Below 1, so that a single score has a bar. */
const FLOOR = 0.5;

/** Both classes' counts. The scale is logarithmic, because errors come from tails that a linear one would hide. */
export function histogramChart(data: ChartData, rule: DecisionRule): string {
  const { scoreBins } = data;
  if (scoreBins.length === 0) return emptyChart(`No histograms: ${missingScores(data)}.`);
  const score = scoreAxis("Score", scoreBins, rule);
  const bins = scoreBins.filter(({ from, to }) => from !== null && to !== null);
  const describe = (own: "mated" | "nonMated"): string => {
    const outliers = data[own] - sum(bins.map((bin) => bin[own]));
    return `${plural(data[own], "score")}${outliers > 0 ? `, ${formatCount(outliers)} of them off the scale` : ""}`;
  };
  const entries: LegendEntry[] = [
    { line: { stroke: COLOURS.fill, strokeWidth: 10 }, text: `Non-mated: ${describe("nonMated")}` },
    { line: CURVE_LINE, text: `Mated: ${describe("mated")}` },
    ...score.entries,
  ];
  const top = 2 * Math.max(5, ...bins.flatMap(({ mated, nonMated }) => [mated, nonMated]));
  const outline = bins.flatMap(({ from, to, mated }) => [from, to].map((edge) => [edge, mated || FLOOR]));

  return drawChart(`Histograms of the scores. ${entries.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(entries),
    x: { domain: score.domain },
    y: { type: "log", domain: [FLOOR, top] },
    marks: [
      axes(score.axis, {
        title: "Comparisons, log scale",
        ticks: decades(0, Math.floor(Math.log10(top)), 9),
        format: (count) => (count < 1e6 ? formatCount(count) : `${count / 1e6}\u00a0M`),
      }),
      Plot.rect(
        bins.filter(({ nonMated }) => nonMated > 0),
        { x1: "from", x2: "to", y1: FLOOR, y2: "nonMated", fill: COLOURS.fill, stroke: COLOURS.line, strokeWidth: 0.5 },
      ),
      Plot.line([[score.domain[0], FLOOR], ...outline, [score.domain[1], FLOOR]], CURVE_LINE),
      score.mark,
      legend(entries),
    ],
  });
}
