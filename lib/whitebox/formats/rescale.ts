import { STANDARD_RESOLUTION, type Template } from "@/lib/whitebox/template";
import { fromSteps } from "./view";

/** 500 dpi is 196.85 pixels a centimetre, which writers round either way. */
const scaleFrom = (resolution: number): number =>
  Math.abs(resolution - STANDARD_RESOLUTION) <= 1 ? 1 : STANDARD_RESOLUTION / resolution;

/** The same print at 500 dpi. Where the pixels were not square, the angles change too. */
export function atStandardResolution({ width, height, resolution, minutiae }: Template): Template {
  const [across, down] = [scaleFrom(resolution.x), scaleFrom(resolution.y)];
  const turned = (angle: number): number =>
    across === down ? angle : fromSteps(Math.atan2(Math.sin(angle) * down, Math.cos(angle) * across), 2 * Math.PI);
  return {
    width: Math.ceil(width * across),
    height: Math.ceil(height * down),
    resolution: { x: STANDARD_RESOLUTION, y: STANDARD_RESOLUTION },
    minutiae: minutiae.map((one) => ({ ...one, x: one.x * across, y: one.y * down, angle: turned(one.angle) })),
  };
}
