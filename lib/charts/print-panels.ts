import * as Plot from "@observablehq/plot";
import type { Point } from "@/lib/whitebox/template";
import { drawChart } from "./draw-chart";
import { legend, type LegendEntry, legendHeight } from "./legend";
import { CHART_WIDTH, COLOURS } from "./theme";

/** From a template's pixels to the chart's. */
export type Place = (point: Point) => [number, number];

export interface Panel {
  title: string;
  detail: string;
  /** All that must be in view. */
  points: Point[];
  marks: (place: Place) => Plot.Markish[];
}

const COLUMNS = 3;
const GAP = 10;
const WIDTH = (CHART_WIDTH - 2 - (COLUMNS - 1) * GAP) / COLUMNS;
const HEADING = 36;
const HEIGHT = 232;
const PADDING = 13;
const SCALE_BAR = 50;

function extent(values: number[]): { middle: number; span: number } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, span: Math.max(high - low, 2 * SCALE_BAR) };
}

/** Views of one print, three to a row and all at one scale, so that they can be compared by eye. */
export function printPanels(description: string, entries: LegendEntry[], panels: Panel[]): string {
  const points = panels.flatMap((panel) => panel.points);
  const [across, down] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
  const scale = Math.min((WIDTH - 2 * PADDING) / across.span, (HEIGHT - 2 * PADDING) / down.span);
  const marginTop = legendHeight(entries);
  const height = marginTop + Math.ceil(panels.length / COLUMNS) * (HEADING + HEIGHT + GAP);

  const marks = panels.map(({ title, detail, marks: marksAt }, index) => {
    const left = 1 + (index % COLUMNS) * (WIDTH + GAP);
    const top = marginTop + Math.floor(index / COLUMNS) * (HEADING + HEIGHT + GAP) + HEADING;
    const tenths = (value: number): number => Math.round(value * 10) / 10;
    return [
      Plot.text([[left, top - 26]], { text: () => title, textAnchor: "start", fontWeight: 600 }),
      Plot.text([[left, top - 11]], { text: () => detail, textAnchor: "start", fontSize: 11, fill: COLOURS.muted }),
      Plot.rect([0], { x1: left, x2: left + WIDTH, y1: top, y2: top + HEIGHT, fill: "none", stroke: COLOURS.line }),
      marksAt(({ x, y }) => [
        tenths(left + WIDTH / 2 + (x - across.middle) * scale),
        tenths(top + HEIGHT / 2 + (y - down.middle) * scale),
      ]),
    ];
  });
  const bar = { x1: CHART_WIDTH - 1 - SCALE_BAR * scale, x2: CHART_WIDTH - 1, y: 9 };

  return drawChart(description, {
    height,
    marginTop,
    marginLeft: 1,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    marks: [
      marks,
      legend(entries),
      Plot.ruleY([0], { ...bar, strokeWidth: 2 }),
      Plot.text([[bar.x1 - 6, bar.y]], { text: () => `${SCALE_BAR} px`, textAnchor: "end", fontSize: 11 }),
    ],
  });
}

/** A line through the points of each list. */
export function lines(paths: [number, number][][], options: Plot.LineOptions): Plot.Markish {
  // A point that is not a number breaks the line, and one path is far smaller than many.
  return Plot.line(
    paths.flatMap((path) => [...path, [NaN, NaN]]),
    options,
  );
}
