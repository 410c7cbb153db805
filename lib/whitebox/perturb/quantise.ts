import { InputError } from "@/lib/formats/input-error";
import { ANGLE_STEPS, MAX_COORDINATE } from "@/lib/whitebox/formats/record-fields";
import type { Template } from "@/lib/whitebox/template";
import { FULL_TURN } from "./geometry";

const STEP = FULL_TURN / ANGLE_STEPS.iso;

/** Quicker than `Math.round`, which counts when a study rounds a billion times. */
const whole = (value: number): number => Math.floor(value + 0.5);

/**
 * A template as ISO/IEC 19794-2 can hold it, so that every matcher sees the same minutiae. Where some lie outside the
 * image, it grows by just enough on that side. Dropping them would add missing minutiae to every perturbation, and
 * stopping them at the edge would shorten their moves.
 */
export function quantise({ width, height, resolution, minutiae }: Template): Template {
  let [left, top, right, bottom] = [0, 0, width, height];
  for (const minutia of minutiae) {
    const x = whole(minutia.x);
    const y = whole(minutia.y);
    if (x < left) left = x;
    if (y < top) top = y;
    if (x >= right) right = x + 1;
    if (y >= bottom) bottom = y + 1;
  }
  if (right - left > MAX_COORDINATE || bottom - top > MAX_COORDINATE)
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
      angle: (whole(angle / STEP) & (ANGLE_STEPS.iso - 1)) * STEP,
      type,
      quality,
    })),
  };
}
