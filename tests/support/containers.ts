import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import duckdb from "@duckdb/node-bindings";
import writeWorkbook from "write-excel-file/node";
import { withDuckDb } from "@/lib/formats/duckdb";
import { sourceOf } from "./files";

/** As a program with types would hold them. The text has no quotation marks. */
const typedRows = (csv: string) =>
  csv
    .trim()
    .split("\n")
    .map((line) => line.split(",").map((cell) => (cell === "" ? null : String(+cell) === cell ? +cell : cell)));

export const workbookOf = (csv: string): Promise<Buffer> => writeWorkbook(typedRows(csv)).toBuffer();

function jsonLinesOf(csv: string) {
  const [names, ...rows] = typedRows(csv);
  return rows
    .map((row) => `${JSON.stringify(Object.fromEntries(names.map((name, at) => [name, row[at]])))}\n`)
    .join("");
}

async function parquetOf(csv: string) {
  const { path } = sourceOf(csv);
  await withDuckDb((connection) => duckdb.query(connection, `COPY (FROM '${path}') TO '${path}.parquet'`));
  return readFileSync(`${path}.parquet`);
}

const PLAIN = { tsv: (csv) => csv.replaceAll(",", "\t"), xlsx: workbookOf, jsonl: jsonLinesOf, parquet: parquetOf };

export const CONTAINERS = Object.keys(PLAIN).flatMap((name) => [name, `${name}.gz`]);

export async function packed(container: string, csv: string): Promise<Buffer> {
  const [name, gzipped] = container.split(".");
  const bytes = Buffer.from(await PLAIN[name](csv));
  return gzipped ? gzipSync(bytes) : bytes;
}
