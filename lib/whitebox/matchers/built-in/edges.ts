import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import { bearing, TURN } from "./angles";

/** An edge joins two nearby minutiae. It is this many numbers in a row, and no shift or rotation changes them. */
export const EDGE = 5;
export const FROM = 0;
export const TO = 1;
export const LENGTH = 2;
/** The bearing of the other end, measured from the direction of the first minutia and of the second. */
export const FROM_ANGLE = 3;
export const TO_ANGLE = 4;

/** Pixels, about 5 mm. Over longer distances skin stretches too much for a length to be compared. */
export const REACH = 100;

/** Enough for 255 minutiae spread over a finger. It bounds the time that a heap of points can take. */
export const MAX_EDGES = 4096;

const near = new Int32Array((MAX_MINUTIAE * MAX_MINUTIAE) / 2);

function listNear(x: number[], y: number[], reach: number): number {
  const limit = reach * reach;
  let count = 0;
  for (let from = 1; from < x.length; from++) {
    const fromX = x[from]!,
      fromY = y[from]!;
    for (let to = 0; to < from; to++) {
      const dx = x[to]! - fromX,
        dy = y[to]! - fromY;
      // Always written and sometimes kept: a branch here would be guessed wrong half the time.
      near[count] = (from << 8) | to;
      count += +(dx * dx + dy * dy < limit);
    }
  }
  return count;
}

export function findEdges(x: number[], y: number[], angle: number[]): Int16Array {
  let count = listNear(x, y, REACH);
  for (let reach = REACH - 10; count > MAX_EDGES; reach -= 10) count = listNear(x, y, reach);
  const edges = new Int16Array(count * EDGE);
  for (let at = 0; at < count; at++) {
    const from = near[at]! >> 8,
      to = near[at]! & 255;
    const dx = x[to]! - x[from]!,
      dy = y[to]! - y[from]!;
    const direction = bearing(dx, dy);
    const edge = at * EDGE;
    edges[edge + FROM] = from;
    edges[edge + TO] = to;
    edges[edge + LENGTH] = Math.sqrt(dx * dx + dy * dy) + 0.5;
    edges[edge + FROM_ANGLE] = direction - angle[from]!;
    edges[edge + TO_ANGLE] = direction + TURN / 2 - angle[to]!;
  }
  return edges;
}
