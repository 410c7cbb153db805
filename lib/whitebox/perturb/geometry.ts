import type { Uniform } from "@/lib/stats/random";
import type { Point, Template } from "@/lib/whitebox/template";

export const FULL_TURN = 2 * Math.PI;

export function centroidOf(points: Point[]): Point {
  const sum = { x: 0, y: 0 };
  for (const { x, y } of points) {
    sum.x += x;
    sum.y += y;
  }
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** A print can lie anywhere in its image, and some formats give no image size, so its minutiae say where it is. */
export function centreOf({ minutiae, width, height }: Template): Point {
  return minutiae.length > 0 ? centroidOf(minutiae) : { x: width / 2, y: height / 2 };
}

export function covarianceOf(points: Point[]): { xx: number; xy: number; yy: number } {
  const centre = centroidOf(points);
  let [xx, xy, yy] = [0, 0, 0];
  for (const { x, y } of points) {
    xx += (x - centre.x) ** 2 / points.length;
    xy += ((x - centre.x) * (y - centre.y)) / points.length;
    yy += (y - centre.y) ** 2 / points.length;
  }
  return { xx, xy, yy };
}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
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
