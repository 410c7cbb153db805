import * as Plot from "@observablehq/plot";
import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import { axes } from "./axes";
import { type ChartData, missingScores } from "./chart-data";
import { drawChart, emptyChart, MARGINS } from "./draw-chart";
import { COLOURS } from "./theme";

const ROW = 28;

/** FNMR at each target FMR, as a bar. */
export function targetsChart(data: ChartData): string {
  if (data.eer === null) return emptyChart(`No FNMR at a target FMR: ${missingScores(data)}.`);
  const rows = data.fnmrAtFmr.map(({ target, resolved, fnmr, falseNonMatches }, y) => ({
    y,
    label: `FMR ${formatClaim(target)}`,
    fnmr: resolved ? fnmr : 0,
    text: resolved
      ? `${formatPercent(fnmr)} (${formatCount(falseNonMatches)})`
      : `Cannot be resolved by ${formatCount(data.nonMated)} comparisons`,
  }));
  const title = `FNMR, with its errors in ${formatCount(data.mated)} (EER ${formatPercent(data.eer.rate)})`;

  return drawChart(`${title}. ${rows.map(({ label, text }) => `At ${label}: ${text}.`).join(" ")}`, {
    height: 4 + rows.length * ROW + MARGINS.marginBottom,
    marginTop: 4,
    marginLeft: 16 + 6.5 * Math.max(...rows.map(({ label }) => label.length)),
    // The room on the right is for the longest bar's figures.
    x: { domain: [0, 1.35 * Math.max(1 / data.mated, ...rows.map(({ fnmr }) => fnmr))] },
    y: { domain: [rows.length - 0.5, -0.5] },
    marks: [
      axes(
        { title, ticks: 5, format: (rate) => (rate > 1 ? "" : formatClaim(rate)) },
        { title: "", ticks: rows.map(({ y }) => y), format: (y) => rows[y]!.label },
      ),
      Plot.rect(rows, { x1: 0, x2: "fnmr", y1: ({ y }) => y - 0.25, y2: ({ y }) => y + 0.25, fill: COLOURS.accent }),
      Plot.text(rows, {
        x: "fnmr",
        y: "y",
        text: "text",
        textAnchor: "start",
        dx: 8,
        stroke: "white",
        fill: COLOURS.ink,
      }),
    ],
  });
}
