import { InputError } from "@/lib/formats/input-error";
import type { Template } from "@/lib/whitebox/template";
import { MAX_COORDINATE } from "./record-fields";

/** Quicker than `Math.round`, which counts when a study rounds a billion times. */
export const whole = (value: number): number => Math.floor(value + 0.5);

/**
 * A copy in whole pixels. Where minutiae lie outside the image, it grows by just enough on that side. Dropping them
 * would add missing minutiae to every perturbation, and stopping them at the edge would shorten their moves.
 */
export function framed({ width, height, resolution, minutiae }: Template): Template {
  let [left, top, right, bottom] = [0, 0, Math.ceil(width), Math.ceil(height)];
  for (const minutia of minutiae) {
    const x = whole(minutia.x);
    const y = whole(minutia.y);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  if (!(Math.max(right - left, bottom - top) <= MAX_COORDINATE))
    throw new InputError(
      `A template would be ${right - left} × ${bottom - top} pixels, and the formats hold ${MAX_COORDINATE} a side.`,
    );
  return {
    width: right - left,
    height: bottom - top,
    resolution,
    minutiae: minutiae.map(({ x, y, angle, type, quality }) => ({
      x: whole(x) - left,
      y: whole(y) - top,
      angle,
      type,
      quality,
    })),
  };
}
