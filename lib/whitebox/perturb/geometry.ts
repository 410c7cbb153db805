import { meanBy } from "es-toolkit";
import type { Uniform } from "@/lib/stats/random";
import type { Point, Template } from "@/lib/whitebox/template";

export const FULL_TURN = 2 * Math.PI;

export function centroidOf(points: Point[]): Point {
  return { x: meanBy(points, ({ x }) => x), y: meanBy(points, ({ y }) => y) };
}

/** A print can lie anywhere in its image, and some formats give no image size, so its minutiae say where it is. */
export function centreOf({ minutiae, width, height }: Template): Point {
  return minutiae.length > 0 ? centroidOf(minutiae) : { x: width / 2, y: height / 2 };
}

/** As a minutia's angle: anticlockwise as seen, with y downwards. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(from.y - to.y, to.x - from.x);
}

export function along({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * Math.cos(angle), y: y - length * Math.sin(angle) };
}

/** About the origin, anticlockwise as seen. */
export function rotated({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

export function inUnitDisc(uniform: Uniform): Point {
  for (;;) {
    const x = 2 * uniform() - 1;
    const y = 2 * uniform() - 1;
    if (x * x + y * y < 1) return { x, y };
  }
}
