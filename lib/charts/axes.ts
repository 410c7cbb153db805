import * as Plot from "@observablehq/plot";
import { MARGINS } from "./draw-chart";
import { COLOURS } from "./theme";

export interface Axis {
  title: string;
  /** The places of the ticks, or about how many there should be. */
  ticks: number[] | number;
  format: (value: number) => string;
  /** Of the x axis's labels, where they are crowded. */
  fontSize?: number;
}

const TICKS = { label: null, tickSize: 0, tickPadding: 8, fontSize: 11, fill: COLOURS.muted } as const;
const GRID = { stroke: COLOURS.grid, strokeOpacity: 1 } as const;

/** The grid, frame, ticks and titles that every chart has. */
export function axes(
  x: Axis,
  y: Axis,
  margins: Record<"marginLeft" | "marginBottom", number> = MARGINS,
): Plot.Markish[] {
  return [
    Plot.gridX({ ...GRID, ticks: x.ticks }),
    Plot.gridY({ ...GRID, ticks: y.ticks }),
    Plot.frame({ stroke: COLOURS.line }),
    Plot.axisX({ ...TICKS, fontSize: x.fontSize ?? TICKS.fontSize, ticks: x.ticks, tickFormat: x.format }),
    Plot.axisY({ ...TICKS, ticks: y.ticks, tickFormat: y.format }),
    Plot.text([x.title], { frameAnchor: "bottom", dy: margins.marginBottom - 6 }),
    Plot.text([y.title], { frameAnchor: "left", textAnchor: "middle", rotate: -90, dx: 8 - margins.marginLeft }),
  ];
}
