import * as Plot from "@observablehq/plot";
import type { OperatingPoint } from "@/lib/stats/types";
import { isOffScale, type ProbitScale } from "./probit-scale";
import { COLOURS } from "./theme";

export const CURVE_LINE = { stroke: COLOURS.accent, strokeWidth: 2 } as const;
const LEAP_LINE = { strokeWidth: 1.25, strokeDasharray: "1 4" } as const;
/** With this few thresholds the lines between them are mostly interpolation, so each gets a dot. */
export const FEW_POINTS = 40;

type Point = [x: number, y: number];

/** The part of a line that does not pass the frame's top right `corner`. Plot's own clipping needs ids. */
function clip(line: [Point, Point], corner: Point): Point[] {
  let [a, b] = line;
  for (const axis of [0, 1] as const) {
    if (a[axis] > corner[axis] && b[axis] > corner[axis]) return [];
    const share = (corner[axis] - a[axis]) / (b[axis] - a[axis]);
    const crossing: Point = [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
    if (a[axis] > corner[axis]) a = crossing;
    if (b[axis] > corner[axis]) b = crossing;
  }
  return [a, b];
}

/** A step to or from a rate of 0 or 1 spans an infinite distance, so its slope means nothing. */
function leaps(from: number, to: number): boolean {
  return from !== to && (isOffScale(from) || isOffScale(to));
}

export function detCurve(
  points: OperatingPoint[],
  x: ProbitScale,
  y: ProbitScale,
  line: { stroke: string; strokeWidth: number } = CURVE_LINE,
): Plot.Markish[] {
  const corner: Point = [x.domain[1], y.domain[1]];
  const place = ({ fmr, fnmr }: OperatingPoint): Point => [x.place(fmr), y.place(fnmr)];
  // NaN lifts the pen.
  const segment = (from: Point, to: Point): Point[] => [...clip([from, to], corner), [NaN, NaN]];
  const solid: Point[] = [];
  const dotted: Point[] = [];
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from) return;
    if (leaps(from.fmr, to.fmr) || leaps(from.fnmr, to.fnmr)) {
      // By way of the worse of both rates: a diagonal would pass through better ones that no threshold gives.
      const worst: Point = [x.place(from.fmr), y.place(to.fnmr)];
      dotted.push(...segment(place(from), worst), ...segment(worst, place(to)));
    } else solid.push(...segment(place(from), place(to)));
  });
  const dots = points.length > FEW_POINTS ? [] : points.map(place).filter(([a, b]) => a <= corner[0] && b <= corner[1]);
  return [
    Plot.line(solid, line),
    Plot.line(dotted, { ...line, ...LEAP_LINE }),
    Plot.dot(dots, { r: 2.5, fill: line.stroke }),
  ];
}
