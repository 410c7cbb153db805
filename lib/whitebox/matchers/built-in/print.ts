import { STANDARD_RESOLUTION, type Template } from "@/lib/whitebox/template";
import { RADIAN, wrap } from "./angles";
import { findEdges } from "./edges";
import { type Extent, extentOf } from "./extent";

/** A template made ready for comparing: in pixels at 500 dpi, with y upwards so that angles and axes agree. */
export interface Print {
  count: number;
  x: number[];
  y: number[];
  angle: number[];
  /** 1 for an ending, −1 for a bifurcation and 0 otherwise, so that a product says whether two agree. */
  kind: number[];
  edges: Int16Array;
  extent: Extent;
}

export function preparePrint({ minutiae, resolution }: Template): Print {
  // Records that do not know their resolution state 0.
  const scaleX = resolution.x > 0 ? STANDARD_RESOLUTION / resolution.x : 1;
  const scaleY = resolution.y > 0 ? STANDARD_RESOLUTION / resolution.y : 1;
  const count = minutiae.length;
  const x = new Array<number>(count).fill(0.5);
  const y = x.slice();
  const angle = new Array<number>(count).fill(0);
  const kind = angle.slice();
  for (let at = 0; at < count; at++) {
    const minutia = minutiae[at]!;
    x[at] = minutia.x * scaleX;
    y[at] = -minutia.y * scaleY;
    angle[at] = wrap(minutia.angle * RADIAN);
    kind[at] = Number(minutia.type === "ending") - Number(minutia.type === "bifurcation");
  }
  return { count, x, y, angle, kind, edges: findEdges(x, y, angle), extent: extentOf(x, y) };
}
