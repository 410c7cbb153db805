import * as Plot from "@observablehq/plot";
import { formatClaim, formatCount } from "@/lib/formats/numbers";
import type { Forecast, Outlook } from "@/lib/protocol/planner/forecast";
import { formatChance } from "@/lib/protocol/planner/phrases";
import { axes } from "./axes";
import { drawChart, emptyChart, MARGINS } from "./draw-chart";
import { CLAIM_LINE, legend, legendHeight, type LegendEntry } from "./legend";
import { COLOURS } from "./theme";

const FRAME_HEIGHT = 200;
const ALL = { stroke: COLOURS.accent, strokeWidth: 2.5 };
const ALONE = {
  FAR: { stroke: COLOURS.ink, strokeWidth: 1 },
  FRR: { stroke: COLOURS.muted, strokeWidth: 1.5, strokeDasharray: "1 3" },
};
const ADVISED = { symbol: "circle", r: 5, fill: COLOURS.accent, stroke: "white", strokeWidth: 1.5 } as const;

/** The chance of "supported" by the people recruited: for all claims together, and for each where there are two. */
export function powerChart({ curve, claims, advised }: Forecast, wanted: number): string {
  const [first, last] = [curve[0], curve.at(-1)];
  if (!first || !last) return emptyChart("No curve: no crew in the planner's range can pass.");

  const alone = claims.map(({ name }, at) => ({
    text: `${name} alone`,
    line: ALONE[name],
    y: ({ rates }: Outlook) => rates[at]!.chance,
  }));
  const series = [
    { text: claims.length > 1 ? "Both claims" : claims[0]!.name, line: ALL, y: ({ chance }: Outlook) => chance },
    ...(claims.length > 1 ? alone : []),
  ];
  const point = ({ recruited, chance }: Outlook): string => `${formatCount(recruited)} people, ${formatChance(chance)}`;
  const entries: LegendEntry[] = [
    ...series,
    { text: `Wanted: ${formatClaim(wanted)}`, line: CLAIM_LINE },
    ...(advised ? [{ text: `Advised: ${point(advised)}`, dot: ADVISED }] : []),
  ];
  const points = [first, ...(advised ? [advised] : []), last].map(point).join("; ");

  return drawChart(`The chance of "supported" by the people recruited: ${points}.`, {
    height: legendHeight(entries) + FRAME_HEIGHT + MARGINS.marginBottom,
    marginTop: legendHeight(entries),
    x: { domain: [first.recruited, last.recruited] },
    y: { domain: [-0.02, 1.04] },
    marks: [
      axes(
        { title: "People recruited", ticks: Math.min(6, last.recruited - first.recruited), format: formatCount },
        { title: "Chance", ticks: [0, 0.25, 0.5, 0.75, 1], format: formatClaim },
      ),
      Plot.ruleY([wanted], CLAIM_LINE),
      series.map(({ line, y }) => Plot.line(curve, { ...line, x: "recruited", y })),
      advised && Plot.dot([advised], { ...ADVISED, x: "recruited", y: "chance" }),
      legend(entries),
    ],
  });
}
