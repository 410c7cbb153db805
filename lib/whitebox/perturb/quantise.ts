import { InputError } from "@/lib/formats/input-error";
import type { Template } from "@/lib/whitebox/template";
import { FULL_TURN } from "./geometry";

const ANGLE_STEPS = 256;
const MAX_SIDE = 2 ** 14;

/**
 * A template as ISO/IEC 19794-2 can hold it, so that every matcher sees the same minutiae. Where some lie outside the
 * image, it grows by just enough on that side. Dropping them would add missing minutiae to every perturbation, and
 * stopping them at the edge would shorten their moves.
 */
export function quantise({ width, height, resolution, minutiae }: Template): Template {
  let [left, top, right, bottom] = [0, 0, width, height];
  for (const minutia of minutiae) {
    const x = Math.round(minutia.x);
    const y = Math.round(minutia.y);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  if (right - left > MAX_SIDE || bottom - top > MAX_SIDE)
    throw new InputError(
      `A template would be ${right - left} × ${bottom - top} pixels, and the formats hold ${MAX_SIDE} a side.`,
    );
  return {
    width: right - left,
    height: bottom - top,
    resolution,
    minutiae: minutiae.map(({ x, y, angle, type, quality }) => ({
      x: (Math.round(x) - left) | 0,
      y: (Math.round(y) - top) | 0,
      angle: ((Math.round((angle / FULL_TURN) * ANGLE_STEPS) & (ANGLE_STEPS - 1)) * FULL_TURN) / ANGLE_STEPS,
      type,
      quality,
    })),
  };
}
