import type { Uniform } from "@/lib/stats/random";
import type { Minutia, Point, Template } from "@/lib/whitebox/template";
import { centreOf, FULL_TURN, inUnitDisc } from "./geometry";

/** Gives a few minutiae, or ones in a line, an area all the same. In square pixels. */
const LEAST_VARIANCE = 15 ** 2;
const UNKNOWN = { type: "ending", quality: 60 } as const;

/** Draws evenly from the print's own area: the ellipse that has the centre and covariance of its minutiae. */
function placeIn(template: Template, uniform: Uniform): () => Point {
  const { minutiae } = template;
  const centre = centreOf(template);
  let [xx, xy, yy, right, bottom] = [0, 0, 0, template.width - 1, template.height - 1];
  for (const { x, y } of minutiae) {
    xx += (x - centre.x) ** 2 / minutiae.length;
    xy += ((x - centre.x) * (y - centre.y)) / minutiae.length;
    yy += (y - centre.y) ** 2 / minutiae.length;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const across = Math.sqrt(Math.max(xx, LEAST_VARIANCE));
  const lean = xy / across;
  const down = Math.sqrt(Math.max(yy - lean ** 2, LEAST_VARIANCE));
  return () => {
    for (;;) {
      // A disc's radius is twice its standard deviation.
      const disc = inUnitDisc(uniform);
      const x = Math.round(centre.x + 2 * across * disc.x);
      const y = Math.round(centre.y + 2 * (lean * disc.x + down * disc.y));
      if (x >= 0 && y >= 0 && x <= Math.max(right, 0) && y <= Math.max(bottom, 0)) return { x, y };
    }
  };
}

/** Each borrows the type and quality of a true minutia, or a matcher could sort the false ones out by them. */
export function spuriousMinutiae(template: Template, count: number, uniform: Uniform): Minutia[] {
  const place = placeIn(template, uniform);
  const added: Minutia[] = [];
  while (added.length < count) {
    const { x, y } = place();
    const { type, quality } = template.minutiae[Math.floor(uniform() * template.minutiae.length)] ?? UNKNOWN;
    added.push({ x, y, angle: FULL_TURN * uniform(), type, quality });
  }
  return added;
}
