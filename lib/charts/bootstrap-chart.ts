import * as Plot from "@observablehq/plot";
import { formatAgainst, formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { JudgedRate } from "@/lib/stats/types";
import { axes } from "./axes";
import { drawChart, emptyChart, MARGINS } from "./draw-chart";
import { CLAIM_LINE, legend, legendHeight, type LegendEntry, type Look } from "./legend";
import { COLOURS } from "./theme";

const FRAME_HEIGHT = 150;
/** The axis stretches to the claim only while the histogram keeps this share of it. */
const LEAST_SHARE = 0.15;

const OBSERVED: Look = {
  line: { stroke: COLOURS.ink, strokeWidth: 1.25 },
  dot: { symbol: "circle", r: 4, fill: COLOURS.ink, stroke: "white", strokeWidth: 1 },
};
const BOUND: Look = {
  line: { stroke: COLOURS.accent, strokeWidth: 2 },
  dot: { symbol: "square", r: 4.5, fill: COLOURS.accent, stroke: "white", strokeWidth: 1 },
};

interface Marker extends LegendEntry {
  at: number;
}

/** The axis for replicates between `from` and `to`, with room around them and, if it is near enough, the claim. */
function axisRange(from: number, to: number, { claim, trials }: JudgedRate): [number, number] {
  let [low, high] = [Math.min(from, claim ?? from), Math.max(to, claim ?? to)];
  if (to > from && to - from < LEAST_SHARE * (high - low)) [low, high] = [from, to];
  // A single value still needs a scale: that of a few errors.
  if (low === high) [low, high] = [Math.max(0, low - 3 / trials), Math.min(1, high + 3 / trials)];
  const room = 0.04 * (high - low);
  return [low - room, high + room];
}

/** The bootstrap's replicates as a histogram, with the observed rate, the bootstrap bound and the claim. */
export function bootstrapChart(rate: JudgedRate, name: "FAR" | "FRR", confidence: number): string {
  const { claim, distribution, rate: observed } = rate;
  const bound = rate.bounds.bootstrap;
  if (observed === null) return emptyChart(`No bootstrap of ${name}: there are no trials.`);
  if (distribution === null || bound === null) return emptyChart(`No bootstrap of ${name}: it needs subject ids.`);

  const bins = distribution.histogram;
  const edges = [observed, bound, ...bins.flatMap(({ from, to }) => [from, to])];
  const [low, high] = axisRange(Math.min(...edges), Math.max(...edges), rate);
  const replicates = formatCount(bins.reduce((sum, { count }) => sum + count, 0));
  const spikes = bins.filter(({ from, to }) => from === to);

  const markers: Marker[] = [
    { ...OBSERVED, at: observed, text: `Observed ${name}: ${formatAgainst(observed, claim)}` },
    {
      ...BOUND,
      at: bound,
      text: `Bootstrap bound at ${formatClaim(confidence)} confidence: ${formatAgainst(bound, claim)}`,
    },
  ];
  if (claim !== null) {
    const side = claim < low ? ", off the scale to the left" : claim > high ? ", off the scale to the right" : "";
    markers.push({ line: CLAIM_LINE, at: claim, text: `Claim: ${formatClaim(claim)}${side}` });
  }
  const title = spikes[0]
    ? `${name} of a replicate (all ${replicates} are ${formatPercent(spikes[0].from)})`
    : `${name} of a replicate (${replicates} replicates)`;

  return drawChart(`Histogram of the bootstrap: ${title}. ${markers.map(({ text }) => text).join(". ")}.`, {
    height: legendHeight(markers) + FRAME_HEIGHT + MARGINS.marginBottom,
    marginTop: legendHeight(markers),
    x: { domain: [low, high] },
    y: { domain: [0, 1.25 * Math.max(...bins.map(({ count }) => count))] },
    marks: [
      axes({ title, ticks: 5, format: formatClaim }, { title: "Replicates", ticks: 4, format: formatCount }),
      Plot.rectY(bins, {
        x1: "from",
        x2: "to",
        y: "count",
        fill: COLOURS.fill,
        stroke: COLOURS.line,
        strokeWidth: 0.5,
      }),
      Plot.ruleX(spikes, { x: "from", y: "count", stroke: COLOURS.fill, strokeWidth: 16 }),
      markers.map(({ at, line, dot }, index) => {
        if (at < low) return Plot.text(["← Claim"], { frameAnchor: "top-left", dx: 6, dy: 6 });
        if (at > high) return Plot.text(["Claim →"], { frameAnchor: "top-right", dx: -6, dy: 6 });
        // Each dot has its own height, so that both show where the lines coincide.
        return [Plot.ruleX([at], line), dot && Plot.dotX([at], { ...dot, frameAnchor: "top", dy: 8 + 12 * index })];
      }),
      legend(markers),
    ],
  });
}
