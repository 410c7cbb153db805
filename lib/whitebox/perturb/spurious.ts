import type { Uniform } from "@/lib/stats/random";
import type { Minutia, Point, Template } from "@/lib/whitebox/template";
import { centreOf, covarianceOf, FULL_TURN, inUnitDisc } from "./geometry";

/** Gives a few minutiae, or ones in a line, an area all the same. In square pixels. */
const LEAST_VARIANCE = 15 ** 2;
/** To land inside the image, which may be tiny. */
const MOST_TRIES = 50;
const UNKNOWN = { type: "ending", quality: 60 } as const;

/** Draws evenly from the print's own area: the ellipse that has the centre and covariance of its minutiae. */
function placeIn(template: Template, uniform: Uniform): () => Point {
  const centre = centreOf(template);
  const { xx, xy, yy } = covarianceOf(template.minutiae);
  const across = Math.sqrt(Math.max(xx, LEAST_VARIANCE));
  const lean = xy / across;
  const down = Math.sqrt(Math.max(yy - lean ** 2, LEAST_VARIANCE));
  return () => {
    for (let tries = 1; ; tries++) {
      // A disc's radius is twice its standard deviation.
      const disc = inUnitDisc(uniform);
      const x = Math.round(centre.x + 2 * across * disc.x);
      const y = Math.round(centre.y + 2 * (lean * disc.x + down * disc.y));
      if ((x >= 0 && y >= 0 && x < template.width && y < template.height) || tries === MOST_TRIES) return { x, y };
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
