import * as Plot from "@observablehq/plot";
import { formatAgainst, formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import { BOUND_LABELS, type JudgedRate, type RateName } from "@/lib/stats/types";
import { axes } from "./axes";
import { drawChart, emptyChart, MARGINS } from "./draw-chart";
import { CLAIM_LINE, legend, legendHeight, type LegendEntry, type Look } from "./legend";
import { COLOURS } from "./theme";

const FRAME_HEIGHT = 150;
/** The axis stretches to a marker only while the histogram keeps this share of it. */
const LEAST_SHARE = 0.15;

const OBSERVED: Look = {
  line: { stroke: COLOURS.ink, strokeWidth: 1.25 },
  dot: { symbol: "circle", r: 4, fill: COLOURS.ink, stroke: "white", strokeWidth: 1 },
};
const BOUND: Look = {
  line: { stroke: COLOURS.accent, strokeWidth: 2 },
  dot: { symbol: "square", r: 4.5, fill: COLOURS.accent, stroke: "white", strokeWidth: 1 },
};
const DECIDING: Look = {
  line: { stroke: COLOURS.accent, strokeWidth: 1.25, strokeDasharray: "2 3" },
  dot: { symbol: "triangle", r: 4, fill: COLOURS.accent, stroke: "white", strokeWidth: 1 },
};

interface Marker extends Look {
  name: string;
  at: number;
}

function markersOf(rate: JudgedRate, name: RateName, confidence: number): Marker[] {
  const { bounds, claim, decidingBound } = rate;
  const markers = [
    { ...OBSERVED, name: `Observed ${name}`, at: rate.rate },
    { ...BOUND, name: `Bootstrap bound at ${formatClaim(confidence)} confidence`, at: bounds.bootstrap },
    // Without it, a bootstrap bound within the claim would look like a pass that the verdict denies.
    ...(decidingBound && decidingBound !== "bootstrap"
      ? [{ ...DECIDING, name: `Deciding bound (${BOUND_LABELS[decidingBound]})`, at: rate.upperBound }]
      : []),
    { line: CLAIM_LINE, name: "Claim", at: claim },
  ];
  return markers.flatMap(({ at, ...marker }) => (at === null ? [] : [{ ...marker, at }]));
}

/** The axis for replicates between `from` and `to`, with room around them and the markers that are near enough. */
function axisRange(from: number, to: number, markers: Marker[], trials: number): [number, number] {
  let [low, high] = [from, to];
  for (const { at } of markers) {
    const stretched = Math.max(high, at) - Math.min(low, at);
    if (from === to || to - from >= LEAST_SHARE * stretched) [low, high] = [Math.min(low, at), Math.max(high, at)];
  }
  // A single value still needs a scale: that of a few errors.
  if (low === high) [low, high] = [Math.max(0, low - 3 / trials), Math.min(1, high + 3 / trials)];
  const room = 0.04 * (high - low);
  return [low - room, high + room];
}

/** The bootstrap's replicates as a histogram, with the observed rate, the bounds that matter and the claim. */
export function bootstrapChart(rate: JudgedRate, name: RateName, confidence: number): string {
  const { claim, distribution, trials } = rate;
  if (trials === 0) return emptyChart(`No bootstrap of ${name}: there are no trials.`);
  if (distribution === null) return emptyChart(`No bootstrap of ${name}: it needs subject ids.`);

  const bins = distribution.histogram;
  const markers = markersOf(rate, name, confidence);
  const edges = bins.flatMap(({ from, to }) => [from, to]);
  const [low, high] = axisRange(Math.min(...edges), Math.max(...edges), markers, trials);
  const entries = markers.map(({ name: label, at, line, dot }): LegendEntry => {
    const side = at < low ? ", off the scale to the left" : at > high ? ", off the scale to the right" : "";
    return { line, dot, text: `${label}: ${at === claim ? formatClaim(at) : formatAgainst(at, claim)}${side}` };
  });

  const replicates = formatCount(bins.reduce((sum, { count }) => sum + count, 0));
  const spikes = bins.filter(({ from, to }) => from === to);
  const title = spikes[0]
    ? `${name} of a replicate (all ${replicates} are ${formatPercent(spikes[0].from)})`
    : `${name} of a replicate (${replicates} replicates)`;

  return drawChart(`Histogram of the bootstrap: ${title}. ${entries.map(({ text }) => text).join(". ")}.`, {
    height: legendHeight(entries) + FRAME_HEIGHT + MARGINS.marginBottom,
    marginTop: legendHeight(entries),
    x: { domain: [low, high] },
    y: { domain: [0, 1.3 * Math.max(...bins.map(({ count }) => count))] },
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
        // Each has its own height, so that all show where they coincide.
        const dy = 8 + 13 * index;
        if (at < low || at > high) return null;
        return [Plot.ruleX([at], line), dot && Plot.dotX([at], { ...dot, frameAnchor: "top", dy })];
      }),
      legend(entries),
    ],
  });
}
