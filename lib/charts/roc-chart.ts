import * as Plot from "@observablehq/plot";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import { axes } from "./axes";
import { type ChartData, missingScores } from "./chart-data";
import { CURVE_LINE, FEW_POINTS } from "./det-curve";
import { drawChart, emptyChart, withLegend } from "./draw-chart";
import { legend, type LegendEntry, THRESHOLD_DOT } from "./legend";
import { logRates } from "./log-axis";
import { COLOURS } from "./theme";

/** The share of mated comparisons that match, against FMR on a logarithmic axis. */
export function rocChart(data: ChartData): string {
  const { det, fmr, fnmr } = data;
  if (det.length === 0) return emptyChart(`No ROC curve: ${missingScores(data)}.`);
  const { scale, axis } = logRates("False match rate (FMR), log scale", data.nonMated, 7);
  const points = det.filter((point) => point.fmr > 0).map((point) => [point.fmr, 1 - point.fnmr]);
  const flawless = det.find((point) => point.fmr === 0)!;
  const operating = fmr?.rate && fnmr ? [[fmr.rate, 1 - fnmr.rate!]] : [];
  const entries: LegendEntry[] = [{ line: CURVE_LINE, text: "Comparisons, at thresholds with a false match" }];
  if (fmr && fnmr) {
    const rates = `FMR ${formatPercent(fmr.rate)}, 1 − FNMR ${formatPercent(1 - fnmr.rate!, 4)}`;
    entries.push({ dot: THRESHOLD_DOT, text: `At the threshold: ${rates}${fmr.rate ? "" : ", off the scale"}` });
  }
  // A good matcher's curve lies in the top few percent, and would else be a flat line.
  const lowest = Math.min(...[...points, ...operating].map(([, matched]) => matched!), 1 - flawless.fnmr, 0.99);

  return drawChart(`ROC curve. ${entries.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(entries),
    x: scale,
    y: { domain: [Math.max(0, lowest - 0.05 * (1 - lowest)), 1] },
    marks: [
      axes(axis, { title: "True match rate (1 − FNMR)", ticks: 5, format: formatClaim }),
      Plot.line(points, CURVE_LINE),
      Plot.dot(points.length > FEW_POINTS ? [] : points, { r: 2.5, fill: COLOURS.accent }),
      Plot.dot(operating, THRESHOLD_DOT),
      legend(entries),
    ],
  });
}
