import { InputError, refuseFile } from "@/lib/formats/input-error";
import { parseDecimal } from "@/lib/formats/numbers";
import { MAX_MINUTIAE, type Minutia, STANDARD_RESOLUTION, type Template } from "@/lib/whitebox/template";
import { MAX_COORDINATE } from "./record-fields";
import { fromSteps, toSteps } from "./view";

const COLUMNS = [
  { column: "x", least: -MAX_COORDINATE, most: MAX_COORDINATE },
  { column: "y", least: -MAX_COORDINATE, most: MAX_COORDINATE },
  { column: "angle", least: -360, most: 360 },
  { column: "quality", least: 0, most: 100 },
];

function rowsOf(text: string, file: string): number[][] {
  const rows: number[][] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    if (!written.trim()) continue;
    const refuse = (cause: string, value: string, column?: string): InputError =>
      new InputError(`${file} was not read.`, {
        problems: [{ file, line: index + 1, column, value: value.slice(0, 80), cause }],
      });
    const words = written.trim().split(/\s+/);
    if (words.length < 3 || words.length > 4)
      throw refuse("a line of an .xyt template has x, y, angle and perhaps quality, with spaces between", written);
    if (rows[0] && words.length !== rows[0].length)
      throw refuse(`the first line has ${rows[0].length} values`, written);
    const row = words.map((word, at) => {
      const { column, least, most } = COLUMNS[at]!;
      const value = parseDecimal(word);
      if (value !== null && Number.isInteger(value) && value >= least && value <= most) return value;
      throw refuse(`it must be a whole number from ${least} to ${most}`, word, column);
    });
    if (rows.push(row) > MAX_MINUTIAE) throw refuseFile({ name: file }, `it has more than ${MAX_MINUTIAE} minutiae`);
  }
  return rows;
}

/** An image with the same margin on both sides of the values: the one that they leave before them, if any. */
function frameOf(values: number[], leastMargin: number): { size: number; shift: number } {
  if (values.length === 0) return { size: 1, shift: 0 };
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(least, leastMargin);
  return { size: most - least + margin + Math.max(margin, 1), shift: margin - least };
}

/** NIST counts y from the bottom, and its angles point the opposite way. The file states no size and no resolution. */
export function readXyt(text: string, name: string): Template {
  const rows = rowsOf(text, name);
  const [across, up] = [
    frameOf(
      rows.map(([x]) => x!),
      0,
    ),
    frameOf(
      rows.map(([, y]) => y!),
      1,
    ),
  ];
  const minutiae = rows.map(([x, y, degrees, quality = 0]): Minutia => ({
    x: x! + across.shift,
    y: up.size - (y! + up.shift),
    angle: fromSteps(degrees! - 180, 360),
    type: "other",
    quality,
  }));
  const resolution = { x: STANDARD_RESOLUTION, y: STANDARD_RESOLUTION };
  return { width: across.size, height: up.size, resolution, minutiae };
}

export function xytOf({ height, minutiae }: Template): string {
  return minutiae
    .map(({ x, y, angle, quality }) => `${x} ${height - y} ${(toSteps(angle, 360) + 180) % 360} ${quality}\n`)
    .join("");
}
