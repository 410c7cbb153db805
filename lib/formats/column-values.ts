import { forEachDataRow, type Reading } from "./data-rows";
import { cleanCell, type Row } from "./delimited";
import { formatCount } from "./numbers";
import { refuseFile } from "./input-error";
import type { Source } from "./source";

/**
 * The values of some columns, from a first pass over a file. What one row leaves open, such as the order of day and
 * month, another may settle.
 */
export async function columnValues(
  source: Source,
  grid: Reading,
  columns: (number | undefined)[],
  mostRows: number,
): Promise<string[][]> {
  const values = columns.map((): string[] => []);
  const tooMany = (): Error => refuseFile(source, `it has more than ${formatCount(mostRows)} rows`);
  if (grid.table.keyed && grid.table.rowCount! > mostRows) throw tooMany();
  let rows = 0;
  await forEachDataRow(source, { ...grid, ragged: true }, ({ cells }: Row) => {
    if (++rows > mostRows) throw tooMany();
    columns.forEach((column, at) => column !== undefined && values[at]!.push(cleanCell(cells[column])));
  });
  return values;
}
