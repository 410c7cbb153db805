import * as Plot from "@observablehq/plot";
import { chunk, sum } from "es-toolkit";
import { type Axis, axes } from "../axes";
import { drawChart } from "../draw-chart";
import { legend, type LegendEntry, legendHeight } from "../legend";
import { CHART_WIDTH } from "../theme";

export interface Panel {
  title: string;
  x: Axis & { scale: Plot.ScaleOptions };
  y: Axis & { scale: Plot.ScaleOptions };
  /** Lines in the tallest label of the x axis. */
  labelLines?: number;
  marks: Plot.Markish[];
}

const MARGINS = { marginLeft: 56, marginRight: 10, marginTop: 24 } as const;
const FRAME_HEIGHT = 124;
const LINE = 11;

const marginBelow = ({ labelLines = 1 }: Panel): number => 29 + LINE * labelLines;
const heightOf = (row: Panel[]): number => MARGINS.marginTop + FRAME_HEIGHT + Math.max(...row.map(marginBelow)) + 4;

/** The width between the axes of a panel that shares its row with `abreast` − 1 others. */
export const frameWidth = (abreast: number): number => CHART_WIDTH / abreast - MARGINS.marginLeft - MARGINS.marginRight;

function drawPanel(panel: Panel, width: number): string {
  const margins = { ...MARGINS, marginBottom: marginBelow(panel) };
  const svg = drawChart("", {
    ...margins,
    width,
    height: margins.marginTop + FRAME_HEIGHT + margins.marginBottom,
    x: panel.x.scale,
    y: panel.y.scale,
    marks: [
      axes(panel.x, panel.y, margins),
      Plot.text([panel.title], { frameAnchor: "top-left", dy: -17, fontWeight: 600 }),
      panel.marks,
    ],
  });
  return svg.slice(svg.indexOf(">") + 1, -"</svg>".length);
}

/** Panels two abreast under one legend. An odd one out has the whole of the last row. */
export function drawPanels(description: string, entries: LegendEntry[], panels: Panel[]): string {
  const rows = chunk(panels, 2);
  const tops = rows.map((_, at) => legendHeight(entries) + sum(rows.slice(0, at).map(heightOf)));
  const placed = rows.flatMap((row, line) =>
    row.map((panel, at) => {
      const width = CHART_WIDTH / row.length;
      return `<g transform="translate(${at * width},${tops[line]})">${drawPanel(panel, width)}</g>`;
    }),
  );
  const sheet = drawChart(description, {
    marginLeft: MARGINS.marginLeft,
    marginTop: legendHeight(entries),
    height: tops.at(-1)! + heightOf(rows.at(-1)!),
    marks: [legend(entries)],
  });
  return `${sheet.slice(0, -"</svg>".length)}${placed.join("")}</svg>`;
}
