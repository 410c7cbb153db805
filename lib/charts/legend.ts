import * as Plot from "@observablehq/plot";
import { COLOURS } from "./theme";

/** Marks differ in shape or dash as well as colour, so that a chart survives a photocopier. */
export interface Look {
  line?: { stroke: string; strokeWidth: number; strokeDasharray?: string };
  dot?: { symbol: Plot.SymbolName; r: number; fill: string; stroke: string; strokeWidth: number };
}

export interface LegendEntry extends Look {
  text: string;
}

export const CLAIM_LINE = { stroke: COLOURS.ink, strokeWidth: 1.25, strokeDasharray: "6 4" } as const;
export const SECOND_LINE = { stroke: COLOURS.second, strokeWidth: 2, strokeDasharray: "7 4" } as const;
export const THRESHOLD_DOT = { symbol: "circle", r: 4.5, fill: COLOURS.ink, stroke: "white", strokeWidth: 1 } as const;

const ROW = 18;
const GAP = 10;
const SAMPLE = 26;
const STROKE: Plot.VectorShapeImplementation = {
  draw(path, length) {
    path.moveTo(0, 0);
    path.lineTo(length, 0);
  },
};

/** The top margin that holds a legend. */
export function legendHeight(entries: LegendEntry[]): number {
  return entries.length * ROW + GAP;
}

/** One entry a row above the frame, where no label can cover another or the data. */
export function legend(entries: LegendEntry[]): Plot.Markish[] {
  return entries.map(({ text, line, dot }, row) => {
    const place = { frameAnchor: "top-left", dy: (row + 0.5) * ROW - legendHeight(entries) } as const;
    return [
      line &&
        Plot.vector([0], { ...place, ...line, shape: STROKE, anchor: "start", length: SAMPLE, strokeLinecap: "butt" }),
      dot && Plot.dot([0], { ...place, ...dot, dx: SAMPLE / 2 }),
      Plot.text([text], { ...place, lineAnchor: "middle", dx: SAMPLE + 8 }),
    ];
  });
}
