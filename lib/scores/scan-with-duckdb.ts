import { resolve } from "node:path";
import duckdb from "@duckdb/node-bindings";
import type { DecimalMark } from "@/lib/formats/decimal-mark";
import type { ListLayout } from "@/lib/formats/score-layouts/layout";
import { HashCodes } from "./hash-codes";
import type { ScoreSink } from "./score-sink";

const { Type } = duckdb;

/**
 * Reads a regular file on every core. DuckDB splits it, hashes each row's probe and reference, and passes the columns
 * to a function of ours, which looks at a cell's text only when it is new or odd. That is twice as fast as streaming a
 * query's result. Throws on anything irregular, for the row-by-row reader to accept or to explain.
 */
export async function scanWithDuckDb(
  path: string,
  sink: ScoreSink,
  mark: DecimalMark,
  onRows: (rows: number) => void,
): Promise<void> {
  const config = duckdb.create_config();
  for (const setting of ["autoinstall_known_extensions", "autoload_known_extensions"])
    duckdb.set_config(config, setting, "false");
  const database = await duckdb.open(":memory:", config);
  const connection = await duckdb.connect(database);
  const { layout } = sink;
  const valueColumn = layout.valueColumn < 0 ? layout.names.length - 1 : layout.valueColumn;
  const textColumns = [...layout.probeColumns, ...layout.referenceColumns, valueColumn];
  const take = chunkReader(sink, textColumns);
  try {
    const receiver = duckdb.create_scalar_function();
    duckdb.scalar_function_set_name(receiver, "receive");
    for (const type of [Type.UBIGINT, Type.UBIGINT, Type.DOUBLE, ...textColumns.map(() => Type.VARCHAR)]) {
      duckdb.scalar_function_add_parameter(receiver, duckdb.create_logical_type(type));
    }
    duckdb.scalar_function_set_return_type(receiver, duckdb.create_logical_type(Type.BOOLEAN));
    duckdb.scalar_function_set_volatile(receiver);
    duckdb.scalar_function_set_function(receiver, (info, chunk) => {
      try {
        onRows(take(chunk));
      } catch {
        duckdb.scalar_function_set_error(info, "irregular row");
      }
    });
    duckdb.register_scalar_function(connection, receiver);
    duckdb.destroy_scalar_function_sync(receiver);

    const query = await duckdb.prepare(connection, scanQuery(layout, textColumns, mark));
    // DuckDB takes a path as a pattern.
    duckdb.bind_varchar(query, 1, resolve(path).replace(/[*?[]/g, "[$&]"));
    await duckdb.execute_prepared(query).finally(() => duckdb.destroy_prepare_sync(query));
  } finally {
    duckdb.disconnect_sync(connection);
    duckdb.close_sync(database);
  }
}

function scanQuery(layout: ListLayout, textColumns: number[], mark: DecimalMark): string {
  const list = (columns: Iterable<number>, form = (at: number): string => `c${at}`): string =>
    [...columns].map(form).join(", ");
  const hash = (columns: number[]): string => `hash(${list(columns) || 0})`;
  const cell = `c${textColumns.at(-1)}`;
  const number = `try_cast(${mark === "comma" ? `translate(${cell}, ',.', '.x')` : cell} AS DOUBLE)`;
  // A value that is not finite sends the cell's text to our own parser. DuckDB's would accept 1_0 and +-5.
  const value =
    layout.values === "decision"
      ? `CASE lower(${cell}) WHEN 'accept' THEN 1 WHEN 'reject' THEN 0 ELSE 'inf'::DOUBLE END`
      : `CASE WHEN contains(${cell}, '_') OR contains(${cell}, '+-') THEN 'inf'::DOUBLE ELSE coalesce(${number}, 'inf'::DOUBLE) END`;
  const quote = layout.delimiter === " " ? "" : '"';
  return `
    SELECT count(receive(${hash(layout.probeColumns)}, ${hash(layout.referenceColumns)}, ${value}, ${list(textColumns)}))
    FROM read_csv($1, auto_detect = false, compression = 'none', hive_partitioning = false, buffer_size = 8000000,
      header = ${layout.line > 0}, delim = '${layout.delimiter}', quote = '${quote}', escape = '${quote}',
      columns = {${list(layout.names.keys(), (at) => `c${at}: 'VARCHAR'`)}},
      force_not_null = [${list(layout.names.keys(), (at) => `'c${at}'`)}])`;
}

function chunkReader(sink: ScoreSink, textColumns: number[]): (chunk: duckdb.DataChunk) => number {
  const { probeColumns, referenceColumns } = sink.layout;
  const valueColumns = textColumns.slice(-1);
  const probes = new HashCodes();
  const references = new HashCodes();
  return (chunk) => {
    const rows = duckdb.data_chunk_get_size(chunk);
    const column = (at: number, width: number, count = rows): Uint8Array =>
      duckdb.vector_get_data(duckdb.data_chunk_get_vector(chunk, at), count * width);
    const words = ({ buffer, byteOffset }: Uint8Array): Int32Array => new Int32Array(buffer, byteOffset, rows * 2);
    const [probeHashes, referenceHashes, valueBytes] = [words(column(0, 8)), words(column(1, 8)), column(2, 8)];
    const values = new Float64Array(valueBytes.buffer, valueBytes.byteOffset, rows);
    const texts: Uint8Array[] = [];
    const cellsOf = (row: number, positions: number[]): string[] => {
      const cells: string[] = [];
      for (const position of positions) {
        const at = textColumns.indexOf(position);
        // Most chunks have one new key, and copies of whole columns for it kept the garbage collector busy.
        texts[at] = !texts[at]
          ? column(3 + at, 16, row + 1)
          : texts[at].length > 16 * row
            ? texts[at]
            : column(3 + at, 16);
        cells[position] = stringAt(texts[at], row);
      }
      if (cells[0]?.startsWith("#")) throw new Error("The row may be a comment");
      return cells;
    };

    for (let row = 0; row < rows; row++) {
      let low = probeHashes[2 * row]!;
      let high = probeHashes[2 * row + 1]!;
      const probe = probes.get(low, high) ?? probes.set(low, high, sink.probeCode(cellsOf(row, probeColumns)));
      if (sink.isAttack(probe)) continue;
      low = referenceHashes[2 * row]!;
      high = referenceHashes[2 * row + 1]!;
      const reference =
        references.get(low, high) ?? references.set(low, high, sink.referenceCode(cellsOf(row, referenceColumns)));
      sink.add(probe, reference, Number.isFinite(values[row]) ? values[row]! : sink.value(cellsOf(row, valueColumns)));
    }
    return rows;
  };
}

/** DuckDB's string is 16 bytes: a length, then up to 12 bytes of text or else a pointer at byte 8. */
function stringAt({ buffer, byteOffset }: Uint8Array, row: number): string {
  const start = byteOffset + row * 16;
  const length = new DataView(buffer).getUint32(start, true);
  if (length <= 12) return Buffer.from(buffer, start + 4, length).toString();
  return Buffer.from(duckdb.get_data_from_pointer(buffer as ArrayBuffer, start + 8, length)).toString();
}
