// A table is a file with a line for each row: a JSON array of the values as PostgreSQL's own text, or null.
// No value passes through a driver's types, so nothing is rounded and no JSON is written afresh.
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { clamp } from "es-toolkit";
import { query } from "@/db/raw-sql";
import type { Database } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import { quoted, type Table } from "./catalogue";
import { rowsFile, type SavedTable } from "./manifest";

const BATCH_BYTES = 2 ** 20;
const MOST_ROW_CHARACTERS = 2 ** 28;

export async function saveRows(tx: Database, table: Table, folder: string): Promise<SavedTable> {
  const { name, primaryKey } = table;
  const columns = table.columns.map((column) => column.name);
  const values = columns.map((column) => `${quoted(column)}::text`).join();
  const order = primaryKey.length > 0 ? `order by ${primaryKey.map((column) => `t.${quoted(column)}`)}` : "";
  const hash = createHash("sha256");
  let [rows, size] = [0, 0];

  async function* batches(): AsyncIterable<Buffer> {
    // A row is a tap or a whole evaluation, so each batch is sized by the last.
    for (let wanted = 1; ;) {
      const batch = await query<{ line: string }>(tx, `fetch ${wanted} from saved_rows`);
      const bytes = Buffer.from(batch.map(({ line }) => `${line}\n`).join(""));
      hash.update(bytes);
      rows += batch.length;
      size += bytes.length;
      yield bytes;
      if (batch.length < wanted) return;
      wanted = clamp(Math.floor((wanted * BATCH_BYTES) / bytes.length), 1, wanted * 4);
    }
  }
  const select = `select to_json(array[${values}])::text as line from ${quoted(name)} t ${order}`;
  await query(tx, `declare saved_rows no scroll cursor for ${select}`);
  await pipeline(batches, createWriteStream(join(folder, rowsFile(name)), { mode: 0o600 }));
  await query(tx, "close saved_rows");
  return { name, columns, rows, size, sha256: hash.digest("hex") };
}

type Row = (string | null)[];

/** Refuses a file that does not hold the rows which the manifest describes. */
export async function* readRows({ name, columns, rows }: SavedTable, folder: string): AsyncIterable<Row[]> {
  const fault = (cause: string): InputError => new InputError(`The rows of ${name} are damaged: ${cause}.`);
  let [count, rest] = [0, ""];
  function parse(line: string): Row {
    count++;
    try {
      const row: Row = JSON.parse(line);
      if (row.length === columns.length && row.every((value) => value === null || typeof value === "string"))
        return row;
    } catch {
      // The parser's message would quote the row.
    }
    throw fault(`line ${count} is not a list of ${columns.length} values`);
  }

  const path = join(folder, rowsFile(name));
  for await (const text of createReadStream(path, { encoding: "utf8", highWaterMark: BATCH_BYTES })) {
    const lines = (text as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > MOST_ROW_CHARACTERS) throw fault("one is longer than 256 MiB");
    if (lines.length > 0) yield lines.map(parse);
  }
  if (rest || count !== rows) throw fault(`there are ${count} whole ones, and there should be ${rows}`);
}

/** The statement is made from the database's own catalogue. What the archive holds is only ever its parameter. */
export async function loadRows(tx: Database, table: Table, saved: SavedTable, folder: string): Promise<void> {
  const names = table.columns.map(({ name }) => quoted(name));
  const values = table.columns.map(({ name, type }) => `(line ->> ${saved.columns.indexOf(name)})::${type}`);
  const insert = `insert into ${quoted(table.name)} (${names}) overriding system value
    select ${values} from jsonb_array_elements($1::text::jsonb) as line`;
  for await (const rows of readRows(saved, folder)) await query(tx, insert, JSON.stringify(rows));
}
