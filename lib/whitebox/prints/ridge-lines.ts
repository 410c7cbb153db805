import { sumBy } from "es-toolkit";
import { along, distance } from "@/lib/whitebox/perturb/geometry";
import type { Minutia, Point } from "@/lib/whitebox/template";

const STEP = 6;
const APART = 11;
/** A ridge is drawn no further than this from a minutia. */
const REACH = 45;
const SHORTEST = 5;

/** Nearer minutiae count for more. Angles are doubled, since a ridge runs both ways. */
function flowAt(minutiae: Minutia[], point: Point): number {
  const sum = (part: (angle: number) => number): number =>
    sumBy(minutiae, (minutia) => part(2 * minutia.angle) / (distance(minutia, point) + APART) ** 4);
  return Math.atan2(sum(Math.sin), sum(Math.cos)) / 2;
}

/** A template holds no ridges, so these are a sketch from its minutiae's directions, begun at `seeds`. For previews. */
export function ridgeLines(minutiae: Minutia[], seeds: Point[]): Point[][] {
  const drawn: Point[][] = [];
  const isFree = (point: Point): boolean =>
    minutiae.some((minutia) => distance(minutia, point) < REACH) &&
    drawn.every((line) => line.every((other) => distance(other, point) > APART * 0.7));

  function follow(start: Point, heading: number): Point[] {
    const line: Point[] = [];
    // A ridge that comes round to itself, as in a whorl, ends there.
    const isNew = (point: Point): boolean => line.slice(0, -3).every((other) => distance(other, point) > APART);
    for (let point = along(start, heading, STEP); isFree(point) && isNew(point); point = along(point, heading, STEP)) {
      line.push(point);
      const flow = flowAt(minutiae, point);
      heading = Math.cos(flow - heading) < 0 ? flow + Math.PI : flow;
    }
    return line;
  }

  for (const seed of seeds) {
    if (!isFree(seed)) continue;
    const flow = flowAt(minutiae, seed);
    const line = [...follow(seed, flow + Math.PI).reverse(), seed, ...follow(seed, flow)];
    if (line.length >= SHORTEST) drawn.push(line);
  }
  return drawn;
}
