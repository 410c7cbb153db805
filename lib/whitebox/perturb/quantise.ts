import { framed, whole } from "@/lib/whitebox/formats/frame";
import { ANGLE_STEPS } from "@/lib/whitebox/formats/record-fields";
import type { Template } from "@/lib/whitebox/template";
import { FULL_TURN } from "./geometry";

const STEP = FULL_TURN / ANGLE_STEPS.iso;

/** A template as ISO/IEC 19794-2 can hold it, so that every matcher sees the same minutiae. */
export function quantise(template: Template): Template {
  const copy = framed(template);
  for (const minutia of copy.minutiae) minutia.angle = (whole(minutia.angle / STEP) & (ANGLE_STEPS.iso - 1)) * STEP;
  return copy;
}
