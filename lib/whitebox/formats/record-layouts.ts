import type { Minutia, Template } from "@/lib/whitebox/template";
import { ANGLE_STEPS, COORDINATE_BITS, MAX_COORDINATE, MINUTIA_TYPES } from "./record-fields";
import { fromSteps, type View } from "./view";

/** Writers miscount by a byte or two. That is less than a minutia, so a wrong count of those still shows. */
export const SLACK = 2;

/** Takes big-endian fields in turn, from after the mark and the version. It throws a RangeError at the end. */
export class Fields {
  at = 8;

  constructor(private readonly bytes: Buffer) {}

  take(size: number): number {
    this.skip(size);
    return this.bytes.readUIntBE(this.at - size, size);
  }

  skip(size: number, slack = 0): void {
    if ((this.at += size) > this.bytes.length + slack) throw new RangeError("it ends before its last view does");
  }
}

export interface Layout {
  name: string;
  versions: string[];
  statedLength(fields: Fields): number;
  /** Null for a layout that is walked only to be refused by its name. */
  views(fields: Fields): View[] | null;
}

function minutiaeOf(fields: Fields, angleSteps: number, hasQuality = true): Minutia[] {
  const minutiae = Array.from({ length: fields.take(1) }, (): Minutia => {
    const [typeAndX, y, angle] = [fields.take(2), fields.take(2), fields.take(1)];
    const quality = hasQuality ? fields.take(1) : 0;
    return {
      x: typeAndX & MAX_COORDINATE,
      y: y & MAX_COORDINATE,
      angle: fromSteps(angle, angleSteps),
      type: MINUTIA_TYPES[typeAndX >> COORDINATE_BITS] ?? "other",
      // 254 and 255 say that there is none.
      quality: quality > 100 ? 0 : quality,
    };
  });
  // Ridge counts, cores, deltas and vendors' own data.
  fields.skip(fields.take(2), SLACK);
  return minutiae;
}

/** From the image's size on, ISO's first edition and ANSI's differ only in their angles. */
function viewsOfOneImage(fields: Fields, angleSteps: number): View[] {
  const [width, height, x, y, count] = [fields.take(2), fields.take(2), fields.take(2), fields.take(2), fields.take(1)];
  fields.skip(1);
  return Array.from({ length: count }, () => {
    const position = fields.take(1);
    fields.skip(2);
    return { position, template: { width, height, resolution: { x, y }, minutiae: minutiaeOf(fields, angleSteps) } };
  });
}

function representation(fields: Fields, certified: boolean): View {
  // Its length, the time and the device; then the quality blocks and the certifications.
  fields.skip(4 + 9 + 5);
  fields.skip(5 * fields.take(1));
  if (certified) fields.skip(3 * fields.take(1));
  const position = fields.take(1);
  fields.skip(1);
  const resolution = { x: fields.take(2), y: fields.take(2) };
  fields.skip(1);
  const [width, height, size] = [fields.take(2), fields.take(2), fields.take(1) >> 4];
  if (size !== 5 && size !== 6) throw new RangeError(`it gives a minutia ${size} bytes, where 5 or 6 are allowed`);
  const template: Template = { width, height, resolution, minutiae: minutiaeOf(fields, ANGLE_STEPS.iso, size === 6) };
  return { position, template };
}

function laterAnsi(name: string, version: string, deviceBytes: number): Layout {
  return {
    name,
    versions: [version],
    statedLength: (fields) => fields.take(4),
    views(fields) {
      fields.skip(4 + deviceBytes);
      const count = fields.take(1);
      fields.skip(1);
      for (let view = 0; view < count; view++) {
        fields.skip(16);
        minutiaeOf(fields, ANGLE_STEPS.ansi);
      }
      return null;
    },
  };
}

// The standards print " 20", and some writers put "020".
const FIRST_EDITION = [" 20", "020"];

export const LAYOUTS: Layout[] = [
  {
    name: "ISO/IEC 19794-2:2005",
    versions: FIRST_EDITION,
    statedLength: (fields) => fields.take(4),
    views(fields) {
      fields.skip(2);
      return viewsOfOneImage(fields, ANGLE_STEPS.iso);
    },
  },
  {
    name: "ANSI 378-2004",
    versions: FIRST_EDITION,
    statedLength: (fields) => fields.take(2) || fields.take(4),
    views(fields) {
      fields.skip(4 + 2);
      return viewsOfOneImage(fields, ANGLE_STEPS.ansi);
    },
  },
  {
    name: "ISO/IEC 19794-2:2011",
    versions: ["030"],
    statedLength: (fields) => fields.take(4),
    views(fields) {
      const [count, certified] = [fields.take(2), fields.take(1) !== 0];
      return Array.from({ length: count }, () => representation(fields, certified));
    },
  },
  laterAnsi("ANSI 378-2007", "030", 2),
  laterAnsi("ANSI 378-2009", "030", 3),
  laterAnsi("ANSI 378-2009 with Amendment 1", "035", 3),
];
