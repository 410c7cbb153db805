import * as Plot from "@observablehq/plot";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import type { Spread } from "@/lib/protocol/counting/time-spread";
import { axes } from "./axes";
import type { ChartData } from "./chart-data";
import { CURVE_LINE } from "./det-curve";
import { drawChart, emptyChart, withLegend } from "./draw-chart";
import { CLAIM_LINE, legend, type LegendEntry, SECOND_LINE } from "./legend";

const ms = (duration: number): string => `${formatCount(Math.round(duration))}\u00a0ms`;

function describe(what: string, { count, percentiles }: Spread): string {
  return `${plural(count, what)}: median ${ms(percentiles[50]!)}, longest ${ms(percentiles[100]!)}`;
}

/** The share of mated attempts, and of whole transactions, that were over within a time. */
export function timesChart({ timeSpread }: ChartData): string {
  if (!timeSpread?.attempts) return emptyChart("No times: they need a device log whose mated attempts have durations.");
  const { attempts, transactions, limitMs, late } = timeSpread;
  const series = [
    { line: CURVE_LINE, text: describe("attempt", attempts), ...attempts },
    ...(transactions
      ? [{ line: SECOND_LINE, text: describe("whole transaction", transactions), ...transactions }]
      : []),
  ];
  const percentile = (at: number): number => Math.max(1, ...series.map(({ percentiles }) => percentiles[at]!));
  // Neither one stuck attempt nor a generous limit may squeeze the rest against the axis.
  const reach = 3 * percentile(95);
  const end = 1.05 * Math.max(Math.min(percentile(100), reach), limitMs <= reach ? limitMs : 0);
  const limit = `Limit on an attempt: ${ms(limitMs)}${limitMs > end ? " (off the scale)" : ""}, ${formatCount(late)} late`;
  const entries: LegendEntry[] = [...series, ...(limitMs > 0 ? [{ line: CLAIM_LINE, text: limit }] : [])];

  return drawChart(`Cumulative distribution of times. ${entries.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(entries),
    x: { domain: [0, end] },
    y: { domain: [0, 1] },
    marks: [
      axes(
        { title: "Time (ms)", ticks: 6, format: (time) => (Number.isInteger(time) ? formatCount(time) : "") },
        { title: "Finished within that time", ticks: 5, format: formatClaim },
      ),
      Plot.ruleX(limitMs > 0 && limitMs <= end ? [limitMs] : [], CLAIM_LINE),
      series.map(({ line, percentiles }) => {
        const within = percentiles.filter((time) => time <= end);
        const points = [...within.map((time, at) => [time, at / 100]), [end, (within.length - 1) / 100]];
        return Plot.line(points, { ...line, curve: "step-after" });
      }),
      legend(entries),
    ],
  });
}
