import { resolve } from "node:path";
import duckdb from "@duckdb/node-bindings";
import { sqlText, withDuckDb } from "@/lib/formats/duckdb";
import { type SideColumns, sideColumns } from "./side-columns";
import type { Block, ScoreTable } from "./table";

const { Type } = duckdb;

/** They take their rows in turn, and each holds a row group in memory. */
const MOST_THREADS = 8;

const VALUE = {
  score: "CASE WHEN NOT isnan(score) THEN score END",
  decision: "CASE score WHEN 1 THEN 'accept' WHEN 0 THEN 'reject' ELSE 'fta' END",
};

/** A table with subject ids, in the columns of scores.csv. Codes are text, and a failed score is null. */
export function writeParquet(table: ScoreTable, path: string): Promise<void> {
  return withDuckDb(async (connection) => {
    await duckdb.query(
      connection,
      "SET preserve_insertion_order = false; SET disabled_optimizers = 'join_order,build_side_probe_side'",
    );
    const { references, probes } = sideColumns(table);
    await fill(connection, "refs", references);
    await fill(connection, "probes", probes);
    offerRows(connection, table);
    // In the order written, the joins stream the comparisons past the two small lists.
    await duckdb.query(
      connection,
      `COPY (
        SELECT refs.* EXCLUDE (id), probes.* EXCLUDE (id), ${VALUE[table.values]} AS ${table.values}
        FROM comparisons() JOIN refs ON refs.id = reference JOIN probes ON probes.id = probe
      ) TO ${sqlText(resolve(path))} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1)`,
    );
  });
}

async function fill(connection: duckdb.Connection, name: string, { names, rows }: SideColumns): Promise<void> {
  const columns = names.map((column) => `"${column}" ${column === "attempt" ? "INTEGER" : "VARCHAR"}`);
  await duckdb.query(connection, `CREATE TABLE ${name} (id INTEGER, ${columns.join(", ")})`);
  const appender = duckdb.appender_create(connection, null, name);
  rows.forEach((cells, id) => {
    for (const cell of [id, ...cells]) {
      if (typeof cell === "string") duckdb.append_varchar(appender, cell);
      else duckdb.append_int32(appender, cell);
    }
    duckdb.appender_end_row(appender);
  });
  duckdb.appender_close_sync(appender);
}

function* slices(table: ScoreTable, rows: number): Generator<Block[keyof Block][], void> {
  for (const { score, probe, reference } of table.blocks()) {
    for (let at = 0; at < score.length; at += rows)
      yield [score, probe, reference].map((column) => column.subarray(at, at + rows));
  }
}

/** Makes the table's blocks the SQL function `comparisons()`, so that they are never all in memory. */
function offerRows(connection: duckdb.Connection, table: ScoreTable): void {
  const remaining = slices(table, duckdb.vector_size());
  const source = duckdb.create_table_function();
  duckdb.table_function_set_name(source, "comparisons");
  duckdb.table_function_set_bind(source, (info) => {
    for (const [name, type] of Object.entries({ score: Type.DOUBLE, probe: Type.INTEGER, reference: Type.INTEGER }))
      duckdb.bind_add_result_column(info, name, duckdb.create_logical_type(type));
  });
  duckdb.table_function_set_init(source, (info) => duckdb.init_set_max_threads(info, MOST_THREADS));
  duckdb.table_function_set_function(source, (info, chunk) => {
    try {
      const columns = remaining.next().value ?? [];
      columns.forEach((column, at) => {
        const vector = duckdb.data_chunk_get_vector(chunk, at);
        // A copy, because the bindings take no shared buffer.
        duckdb.copy_data_to_vector(vector, 0, column.slice().buffer, 0, column.byteLength);
      });
      duckdb.data_chunk_set_size(chunk, columns[0]?.length ?? 0);
    } catch (error) {
      duckdb.function_set_error(info, (error as Error).message);
    }
  });
  duckdb.register_table_function(connection, source);
  duckdb.destroy_table_function_sync(source);
}
