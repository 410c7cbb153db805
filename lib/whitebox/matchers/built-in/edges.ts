import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import { bearing, TURN, wrap } from "./angles";
import type { Print } from "./print";

/** An edge joins two nearby minutiae. It is these five numbers in a row, which no shift or rotation changes. */
export const EDGE = 5;
export const FROM = 0;
export const TO = 1;
export const LENGTH = 2;
/** The bearing of the other end, measured from the direction of the first minutia and of the second. */
export const FROM_ANGLE = 3;
export const TO_ANGLE = 4;

export interface Edges {
  /** Minutiae closer than this are joined. */
  reach: number;
  rows: Int16Array;
}

/** Pixels, or 6 mm. Over longer distances skin stretches too much for lengths to be compared. */
export const MAX_REACH = 120;

/** Enough for 255 minutiae spread over a finger. It bounds the time that a heap of points can take. */
export const MAX_EDGES = 4096;

/** Two minutiae an entry, a byte each. */
const near = new Uint16Array(MAX_MINUTIAE ** 2);

function listNear({ x, y }: Print, reach: number): number {
  let count = 0;
  for (let from = 1; from < x.length; from++) {
    const fromX = x[from]!;
    const fromY = y[from]!;
    for (let to = from - 1; to >= 0 && fromY - y[to]! < reach; to--) {
      const dx = x[to]! - fromX;
      const dy = y[to]! - fromY;
      // Always written and sometimes kept: the processor would guess a branch wrong half the time.
      near[count] = (from << 8) | to;
      count += +(dx * dx + dy * dy < reach * reach);
    }
  }
  return count;
}

function findEdges(print: Print, reach: number): Edges {
  const count = listNear(print, reach);
  if (count > MAX_EDGES) return findEdges(print, Math.floor(reach / 2));
  const { x, y, angle } = print;
  const rows = new Int16Array(count * EDGE);
  for (let at = 0, row = 0; at < count; at++, row += EDGE) {
    const from = near[at]! >> 8;
    const to = near[at]! & 255;
    const dx = x[to]! - x[from]!;
    const dy = y[to]! - y[from]!;
    const direction = bearing(dx, dy);
    rows[row + FROM] = from;
    rows[row + TO] = to;
    rows[row + LENGTH] = Math.sqrt(dx * dx + dy * dy) + 0.5;
    rows[row + FROM_ANGLE] = wrap(direction - angle[from]!);
    rows[row + TO_ANGLE] = wrap(direction + TURN / 2 - angle[to]!);
  }
  return { reach, rows };
}

/** Edges long enough to give a minutia about so many neighbours: a sparse print reaches further than a crowded one. */
export function edgesOf(print: Print, neighbours: number): Edges {
  let edges = print.edges.get(neighbours);
  if (!edges) {
    edges = findEdges(print, Math.min(MAX_REACH, Math.sqrt(neighbours / (Math.PI * print.density))));
    print.edges.set(neighbours, edges);
  }
  return edges;
}
