import { clamp, meanBy } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import { MAX_MINUTIAE, type Template, type TemplateFormat } from "@/lib/whitebox/template";
import { framed } from "./frame";
import { ANGLE_STEPS, COORDINATE_BITS, MINUTIA_TYPES, RECORD_MARK } from "./record-fields";
import { atStandardResolution } from "./rescale";
import { toSteps } from "./view";
import { xytOf } from "./xyt";

export const TEMPLATE_EXTENSIONS: Record<TemplateFormat, string> = {
  "iso-2005": ".iso",
  "iso-2011": ".iso",
  "ansi-2004": ".ansi",
  xyt: ".xyt",
};

function storable(template: Template): Template {
  if (template.minutiae.length > MAX_MINUTIAE)
    throw new InputError(`A template holds at most ${MAX_MINUTIAE} minutiae.`);
  const copy = framed(template);
  for (const minutia of copy.minutiae) minutia.quality = clamp(Math.round(minutia.quality), 0, 100);
  return copy;
}

const ascii = (text: string): number[] => [...Buffer.from(text)];
const filled = (count: number, byte = 0): number[] => new Array<number>(count).fill(byte);
const two = (value: number): number[] => [value >> 8, value & 255];
/** One view without extensions never reaches 64 KiB. */
const four = (value: number): number[] => [0, 0, ...two(value)];

/** The count, the minutiae, and an empty extension. */
function minutiaBytes({ minutiae }: Template, angleSteps: number): number[] {
  const bytes = [minutiae.length];
  for (const { x, y, angle, type, quality } of minutiae)
    bytes.push(
      ...two((MINUTIA_TYPES.indexOf(type) << COORDINATE_BITS) | x),
      ...two(y),
      toSteps(angle, angleSteps),
      quality,
    );
  return bytes.concat(0, 0);
}

const sizeBytes = ({ width, height }: Template): number[] => [...two(width), ...two(height)];
const resolutionBytes = ({ resolution }: Template): number[] => [...two(resolution.x), ...two(resolution.y)];

/** One live, plain view of an unknown finger, whose quality is that of its minutiae. */
function imageWithView(template: Template, angleSteps: number): number[] {
  const quality = Math.round(meanBy(template.minutiae, (one) => one.quality)) || 0;
  return [...sizeBytes(template), ...resolutionBytes(template), 1, 0, 0, 0, quality].concat(
    minutiaBytes(template, angleSteps),
  );
}

const RECORDS: Record<Exclude<TemplateFormat, "xyt">, (template: Template) => number[]> = {
  "iso-2005"(template) {
    const rest = filled(2).concat(imageWithView(template, ANGLE_STEPS.iso));
    return ascii(`${RECORD_MARK} 20\0`).concat(four(12 + rest.length), rest);
  },
  "ansi-2004"(template) {
    const rest = filled(4 + 2).concat(imageWithView(template, ANGLE_STEPS.ansi));
    return ascii(`${RECORD_MARK} 20\0`).concat(two(10 + rest.length), rest);
  },
  "iso-2011"(template) {
    // An unknown time; then no device, quality block, finger or view number.
    const view = filled(9, 255).concat(
      filled(5 + 1 + 2),
      resolutionBytes(template),
      0,
      sizeBytes(template),
      6 << 4,
      minutiaBytes(template, ANGLE_STEPS.iso),
    );
    return ascii(`${RECORD_MARK}030\0`).concat(four(19 + view.length), two(1), 0, four(4 + view.length), view);
  },
};

export function writeTemplate(template: Template, format: TemplateFormat): Uint8Array {
  // An .xyt file cannot state its resolution.
  if (format === "xyt") return new TextEncoder().encode(xytOf(storable(atStandardResolution(template))));
  return Uint8Array.from(RECORDS[format](storable(template)));
}
