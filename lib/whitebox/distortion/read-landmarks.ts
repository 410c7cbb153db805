import { textAt } from "@/lib/formats/cells";
import { givenMark } from "@/lib/formats/columns";
import { forEachDataRow } from "@/lib/formats/data-rows";
import { decimalMarkOf, parseNumber } from "@/lib/formats/decimal-mark";
import type { FileOptions } from "@/lib/formats/file-options";
import { findHeader, refuseColumns } from "@/lib/formats/header";
import { refuseFile } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { CellFault } from "@/lib/formats/problems";
import type { Source } from "@/lib/formats/source";
import { openTable } from "@/lib/formats/table";
import { MAX_COORDINATE } from "@/lib/whitebox/formats/record-fields";
import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import type { Landmark } from "./fit-model";

const COLUMNS = {
  distortion: ["field", "pair", "video", "id"],
  x: ["x0", "from x", "source x"],
  y: ["y0", "from y", "source y"],
  distorted_x: ["x distorted", "to x", "target x"],
  distorted_y: ["y distorted", "to y", "target y"],
};
const NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

/** The paper's model was trained on 320. */
const MAX_DISTORTIONS = 1000;

/** The landmarks of each distortion, by its name in the file. */
export async function readLandmarks(source: Source, options: FileOptions = {}): Promise<Map<string, Landmark[]>> {
  const table = await openTable(source, options);
  const header = findHeader(table, COLUMNS);
  if (!header) throw refuseFile(source, `it has no header with the columns ${NAMES.join(", ")}`);
  if (header.fault) throw refuseFile(source, header.fault, header.line);
  const missing = NAMES.filter((name) => header.positions[name] === undefined);
  if (missing.length > 0) throw refuseColumns(source, header, missing);

  const [named, ...coordinates] = NAMES.map((name) => header.positions[name]!);
  const grid = { ...header, table };
  const samples: string[] = [];
  await forEachDataRow(source, grid, ({ cells }) => {
    if (
      samples.push(...coordinates.map((at) => textAt(cells, at))) >
      coordinates.length * MAX_DISTORTIONS * MAX_MINUTIAE
    )
      throw refuseFile(source, `it has more than ${formatCount(MAX_DISTORTIONS * MAX_MINUTIAE)} rows`);
  });
  const mark = givenMark(table, options) ?? decimalMarkOf(source, samples, header.delimiter, true) ?? "point";

  const distortions = new Map<string, Landmark[]>();
  await forEachDataRow(source, grid, ({ cells }) => {
    const name = textAt(cells, named);
    if (name === "") throw new CellFault("the distortion's name is missing", named);
    const [x, y, toX, toY] = coordinates.map((at) => {
      const value = parseNumber(textAt(cells, at), mark);
      if (value !== null && Math.abs(value) <= MAX_COORDINATE) return value;
      throw new CellFault(`it is not a number of pixels, up to ${formatCount(MAX_COORDINATE)}`, at);
    });
    const landmarks = distortions.get(name) ?? [];
    if (distortions.set(name, landmarks).size > MAX_DISTORTIONS)
      throw refuseFile(source, `it has more than ${formatCount(MAX_DISTORTIONS)} distortions`);
    if (landmarks.push({ from: { x: x!, y: y! }, to: { x: toX!, y: toY! } }) > MAX_MINUTIAE)
      throw refuseFile(source, `distortion "${name}" has more than ${MAX_MINUTIAE} landmarks`);
  });
  return distortions;
}
