import { applyMapping, type MadeColumn, mappingFault, withMade } from "./apply-mapping";
import type { Reading } from "./data-rows";
import type { DecimalMark } from "./decimal-mark";
import type { FileOptions } from "./file-options";
import { type ColumnNames, findHeader, type Header, refuseColumns } from "./header";
import { InputError, isInputError, refuseFile, type Unmapped } from "./input-error";
import type { Source } from "./source";
import { openTable, type Table } from "./table";
import { type FileKind, TARGET_COLUMNS } from "./target-columns";
import { describeUnmapped } from "./unmapped";

export interface Columns<Column extends string> {
  /** With the columns that the mapping makes. */
  header?: Header<Column> & { made: MadeColumn[] };
  unmapped: () => Unmapped;
  /** Adds to a refusal what it takes to map the file. */
  offerMapping: (refusal: InputError) => InputError;
}

/** Only text has a decimal mark to settle. */
export function givenMark({ container }: Table, options: FileOptions): DecimalMark | undefined {
  return container === "text" ? options.decimal : "plain";
}

/** Which of a table's columns are ours, by their names and by the mapping. */
export function findColumns<Column extends string>(
  table: Table,
  kind: FileKind,
  synonyms: ColumnNames<Column>,
  options: FileOptions,
): Columns<Column> {
  const { source } = table;
  let found: Header<Column> | undefined;
  const unmapped = (): Unmapped => describeUnmapped(table, kind, found, options.mapping);
  const offerMapping = ({ refusal }: InputError): InputError =>
    new InputError(refusal.message, { ...refusal, unmapped: unmapped() });
  try {
    const fault = mappingFault(kind, options);
    if (fault) throw refuseFile(source, fault);
    const targets = Object.fromEntries(TARGET_COLUMNS[kind].map(({ name }) => [name, []]));
    found = findHeader(table, { ...targets, ...synonyms }, options.mapping);
    if (found?.fault) throw refuseFile(source, found.fault, found.line);
    return { header: found && applyMapping(source, found, options, givenMark(table, options)), unmapped, offerMapping };
  } catch (error) {
    throw isInputError(error) ? offerMapping(error) : error;
  }
}

export type OpenColumns<Column extends string, Needed extends Column> = Reading &
  Header<Column> & { made: MadeColumn[]; positions: Record<Needed, number>; decimal?: DecimalMark };

/** Opens a file of any container that can have only one layout, for `forEachDataRow`. */
export async function openColumns<Column extends string, Needed extends Column>(
  source: Source,
  kind: FileKind,
  synonyms: ColumnNames<Column>,
  needed: Needed[],
  options: FileOptions,
): Promise<OpenColumns<Column, Needed>> {
  const table = await openTable(source, options);
  const { header, unmapped, offerMapping } = findColumns(table, kind, synonyms, options);
  if (!header) {
    const cause = `it has no header with the columns ${needed.join(", ")}`;
    throw offerMapping(refuseFile(source, cause, table.head(",")[0]?.line));
  }
  const missing = needed.filter((column) => header.positions[column] === undefined);
  if (missing.length > 0) throw offerMapping(refuseColumns(source, { ...header, names: unmapped().columns }, missing));
  return {
    ...(header as typeof header & { positions: Record<Needed, number> }),
    table,
    decimal: givenMark(table, options),
    prepare: header.made.length > 0 ? (cells) => withMade(cells, header.made) : undefined,
    words: { positions: header.positions, unmapped },
  };
}
