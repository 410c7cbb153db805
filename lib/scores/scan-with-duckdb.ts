import duckdb from "@duckdb/node-bindings";
import type { DecimalMark } from "@/lib/formats/decimal-mark";
import { stringAt, withDuckDb } from "@/lib/formats/duckdb";
import type { ListLayout } from "@/lib/formats/score-layouts/layout";
import { HashCodes } from "./hash-codes";
import type { ScoreSink } from "./score-sink";

const { Type } = duckdb;

/** A file in SQL. */
export interface Scan {
  from: string;
  /** A column as text that is never null. */
  text: (column: number) => string;
  /** The score, where the file holds it as a double. */
  number?: string;
  /** Where the layout says only that it is the last. */
  valueColumn?: number;
  mark: DecimalMark;
  /** Sees the cells that are about to be read as text. */
  mend: (cells: string[]) => string[];
  /** Rows to pass on whole, as `text`: those for which `when` holds, and those whose score is not a plain number. */
  odd?: { when: string; text: string; take: (text: string) => void };
}

/**
 * Reads a regular file on every core. DuckDB splits it, hashes each row's probe and reference, and passes the columns
 * to a function of ours, which looks at a cell's text only when it is new or odd. That is twice as fast as streaming a
 * query's result. Gives the number of rows, or null on anything irregular, for the row-by-row reader to accept or explain.
 */
export function scanWithDuckDb(scan: Scan, sink: ScoreSink, onRows: (rows: number) => void): Promise<number | null> {
  const { layout } = sink;
  const valueColumn = scan.valueColumn ?? layout.valueColumn;
  const textColumns = [...layout.probeColumns, ...layout.referenceColumns, valueColumn];
  const take = chunkReader(sink, textColumns, scan);
  let rows = 0;
  return withDuckDb(async (connection) => {
    const receiver = duckdb.create_scalar_function();
    duckdb.scalar_function_set_name(receiver, "receive");
    for (const type of [Type.UBIGINT, Type.UBIGINT, Type.DOUBLE, ...textColumns.map(() => Type.VARCHAR)]) {
      duckdb.scalar_function_add_parameter(receiver, duckdb.create_logical_type(type));
    }
    duckdb.scalar_function_set_return_type(receiver, duckdb.create_logical_type(Type.BOOLEAN));
    duckdb.scalar_function_set_volatile(receiver);
    duckdb.scalar_function_set_function(receiver, (info, chunk) => {
      try {
        onRows((rows += take(chunk)));
      } catch {
        duckdb.scalar_function_set_error(info, "irregular row");
      }
    });
    duckdb.register_scalar_function(connection, receiver);
    duckdb.destroy_scalar_function_sync(receiver);
    await duckdb.query(connection, scanQuery(scan, layout, valueColumn));
    return rows;
  }).catch(() => null);
}

function scanQuery({ from, text, number, mark, odd }: Scan, layout: ListLayout, valueColumn: number): string {
  const [probe, reference] = [layout.probeColumns.map(text), layout.referenceColumns.map(text)];
  const cell = text(valueColumn);
  const parsed = `try_cast(${mark === "comma" ? `translate(${cell}, ',.', '.x')` : cell} AS DOUBLE)`;
  const isScore = layout.values === "score";
  const value = number ?? (isScore ? parsed : `CASE lower(${cell}) WHEN 'accept' THEN 1 WHEN 'reject' THEN 0 END`);
  // DuckDB's parser would accept 1_0 and +-5.
  const doubts = [odd?.when, isScore && !number && `contains(${cell}, '_') OR contains(${cell}, '+-')`].filter(Boolean);
  // Where the number is not finite, text goes to our own parser. A decision in other words needs only its cell.
  const fallback = odd && isScore ? odd.text : odd ? `if(isnan(number), ${odd.text}, ${cell})` : cell;
  const hashes = [probe, reference].map((columns) => `hash(${columns.join() || 0})`);
  return `SELECT count(receive(${[...hashes, "number", ...probe, ...reference].join()}, if(isfinite(number), '', ${fallback})))
    FROM (SELECT *, if(${doubts.join(" OR ") || false}, 'nan'::DOUBLE, coalesce(${value}, 'inf'::DOUBLE)) AS number FROM ${from})`;
}

function chunkReader(sink: ScoreSink, textColumns: number[], { mend, odd }: Scan): (chunk: duckdb.DataChunk) => number {
  const { probeColumns, referenceColumns } = sink.layout;
  const isScore = sink.layout.values === "score";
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
    const textOf = (row: number, at: number): string => {
      // Most chunks have one new key, and copies of whole columns for it kept the garbage collector busy.
      if (!texts[at] || texts[at].length <= 16 * row) texts[at] = column(3 + at, 16, texts[at] ? rows : row + 1);
      return stringAt(texts[at], row);
    };
    const last = textColumns.length - 1;
    const cellsOf = (row: number, positions: number[]): string[] => {
      const cells: string[] = [];
      for (const position of positions)
        cells[position] = textOf(row, positions === valueColumns ? last : textColumns.indexOf(position));
      return mend(cells);
    };

    for (let row = 0; row < rows; row++) {
      if (odd && !Number.isFinite(values[row]) && (isScore || Number.isNaN(values[row]))) {
        odd.take(textOf(row, last));
        continue;
      }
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
