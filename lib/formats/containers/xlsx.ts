import { Uint8ArrayWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { sumBy } from "es-toolkit";
import { zipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/node";
import { asCsvCell } from "../csv-writer";
import { HEAD_LINES, type Row } from "../delimited";
import { DAY_MS } from "../durations";
import { InputError, isInputError, refuseFile } from "../input-error";
import { LIMITS } from "../limits";
import { readBytes, type Source } from "../source";
import type { Table } from "../table";
import { listEntries } from "../zip-entries";
import { NOT_CALCULATED, sheetMender } from "./xlsx-cells";

const tooLarge = (source: Source): InputError =>
  refuseFile(source, `it unpacks to more than ${LIMITS.xlsxBytes / 2 ** 20} MiB. Save it as CSV`);

/** The library unpacks without a limit or a checksum, so it is given only parts that have passed both. */
async function checkedParts(source: Source): Promise<Buffer> {
  const pieces: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const piece of readBytes(source)) {
    if ((size += piece.length) > LIMITS.xlsxBytes) throw tooLarge(source);
    pieces.push(piece);
  }
  const entries = await listEntries(new Blob(pieces), source.name);
  const has = (name: string): boolean => entries.some(({ filename }) => filename === name);
  if (has("content.xml") || has("xl/workbook.bin") || has("Index/Document.iwa"))
    throw refuseFile(source, "it is an OpenDocument (.ods), .xlsb or Numbers file. Save it as CSV or XLSX");
  if (!has("xl/workbook.xml")) throw refuseFile(source, "it is a ZIP archive. Unpack it, and bring its files");

  const needed = entries.filter(({ filename }) =>
    /^xl\/([^/]+|worksheets\/[^/]+|_rels\/[^/]+)\.(xml|rels)$/.test(filename),
  );
  if (sumBy(needed, (entry) => entry.uncompressedSize) > LIMITS.xlsxBytes) throw tooLarge(source);
  const parts: Record<string, Uint8Array> = {};
  // Some writers leave an entry's two headers at odds. Its size and checksum are checked all the same.
  for (const entry of needed)
    if (!entry.directory)
      parts[entry.filename] = await entry.getData(new Uint8ArrayWriter(), { strictness: "tolerant" });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const mend = sheetMender(source, decoder.decode(parts["xl/styles.xml"]));
  for (const [name, bytes] of Object.entries(parts)) parts[name] = Buffer.from(mend(decoder.decode(bytes)));
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

/** Excel writes 0.7 as 0.69999999999999996. */
const shortest = (number: string): string => (/^\d+$/.test(number) ? number : String(Number(number)));

function chooseSheet(source: Source, sheets: Sheet<string>[], name: string | undefined): Sheet<string> {
  const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  if (filled.length === 0) throw refuseFile(source, "it is empty");
  const chosen = filled.find(({ sheet }) => (name === undefined ? filled.length === 1 : sheet === name));
  if (chosen) return chosen;
  const cause = name === undefined ? "it has several sheets" : `it has no sheet "${name}" with anything on it`;
  throw new InputError(`${source.name}: ${cause}. Which is to be read?`, {
    question: { option: "sheet", choices: filled.map(({ sheet }) => ({ value: sheet, label: sheet })) },
  });
}

function rowsOf(source: Source, data: unknown[][]): Row[] {
  // A column of whole days has no times, so it cannot pass for attempts at midnight.
  const timed = new Set<number>();
  for (const row of data) row.forEach((cell, at) => cell instanceof Date && +cell % DAY_MS && timed.add(at));
  const textOf = (cell: unknown, at: number): string =>
    cell instanceof Date ? cell.toISOString().slice(0, timed.has(at) ? -1 : 10) : asCsvCell(String(cell ?? ""));
  return data.flatMap((row, at) => {
    if (row.includes(NOT_CALCULATED))
      throw refuseFile(source, "a formula has no result. Open the workbook in a spreadsheet, and save it", at + 1);
    return row.some((cell) => cell !== null) ? { cells: row.map(textOf), line: at + 1 } : [];
  });
}

export async function openXlsx(source: Source, sheet?: string): Promise<Table> {
  let rows: Row[];
  try {
    const sheets = await readWorkbook(await checkedParts(source), { parseNumber: shortest });
    rows = rowsOf(source, chooseSheet(source, sheets, sheet).data);
  } catch (error) {
    if (isInputError(error)) throw error;
    if (error instanceof RangeError && /stack/.test(error.message))
      throw refuseFile(source, "it is too large for this machine to read as a workbook. Save it as CSV");
    throw refuseFile(source, `it cannot be read as a workbook: ${(error as Error).message.slice(0, 200)}`);
  }
  const head = rows.slice(0, HEAD_LINES);
  return {
    source,
    container: "xlsx",
    rowCount: rows.length,
    head: () => head,
    forEachRow: async (_, read) => rows.forEach((row) => read(row)),
  };
}
