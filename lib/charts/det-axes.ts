import * as Plot from "@observablehq/plot";
import { axes } from "./axes";
import { FRAME_WIDTH } from "./draw-chart";
import type { ProbitScale } from "./probit-scale";
import { COLOURS } from "./theme";

export const FRAME_HEIGHT = 280;

/** With the grey bands in which rates of exactly 0 and 1 lie. */
export function detAxes(x: ProbitScale, y: ProbitScale): Plot.Markish[] {
  return [
    Plot.rect(x.bands, { x1: "from", x2: "to", fill: COLOURS.wash }),
    Plot.rect(y.bands, { y1: "from", y2: "to", fill: COLOURS.wash }),
    axes(
      x.axis("False match rate (FMR)", FRAME_WIDTH, (label) => label.length * 6 + 13),
      y.axis("False non-match rate (FNMR)", FRAME_HEIGHT, () => 20),
    ),
  ];
}
