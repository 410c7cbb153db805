import { type Minutia, STANDARD_RESOLUTION, type Template } from "@/lib/whitebox/template";
import { RADIAN, wrap } from "./angles";
import type { Edges } from "./edges";
import { type Extent, extentOf } from "./extent";

/** A template made ready for comparing: in pixels at 500 dpi, with y upwards so that angles and axes agree. */
export interface Print {
  count: number;
  x: number[];
  /** Rising, so that a search for what is near can stop early. */
  y: number[];
  angle: number[];
  /** 1 for an ending, −1 for a bifurcation and 0 otherwise, so that a product says whether two agree. */
  kind: number[];
  extent: Extent;
  /** Minutiae to a square pixel. */
  density: number;
  /** By the number of neighbours, found when first wanted. */
  edges: Map<number, Edges>;
}

function kindOf({ type }: Minutia): number {
  return Number(type === "ending") - Number(type === "bifurcation");
}

/** Ties are broken, so that the order in the file never shows in a score. */
function goesAfter(one: Minutia, other: Minutia): boolean {
  return (other.y - one.y || other.x - one.x || other.angle - one.angle || kindOf(other) - kindOf(one)) > 0;
}

/** By insertion, which on so few takes a third of the time of Array.sort. */
function bottomFirst(minutiae: Minutia[]): Minutia[] {
  const sorted = minutiae.slice();
  for (let next = 1; next < sorted.length; next++) {
    const minutia = sorted[next]!;
    let at = next;
    for (; at > 0 && goesAfter(sorted[at - 1]!, minutia); at--) sorted[at] = sorted[at - 1]!;
    sorted[at] = minutia;
  }
  return sorted;
}

/** A record that does not know its resolution states 0. */
function scaleOf(resolution: number): number {
  return resolution > 0 ? STANDARD_RESOLUTION / resolution : 1;
}

export function preparePrint({ minutiae, resolution }: Template): Print {
  const x: number[] = [];
  const y: number[] = [];
  const angle: number[] = [];
  const kind: number[] = [];
  for (const minutia of bottomFirst(minutiae)) {
    // The centre of the pixel.
    x.push((minutia.x + 0.5) * scaleOf(resolution.x));
    y.push(-(minutia.y + 0.5) * scaleOf(resolution.y));
    angle.push(wrap(minutia.angle * RADIAN));
    kind.push(kindOf(minutia));
  }
  const extent = extentOf(x, y);
  return { count: x.length, x, y, angle, kind, extent, density: x.length / extent.area, edges: new Map() };
}
