import { resolve } from "node:path";
import duckdb from "@duckdb/node-bindings";

/** Lends a connection that downloads no extension and spills nothing into the working folder. */
export async function withDuckDb<Result>(use: (connection: duckdb.Connection) => Promise<Result>): Promise<Result> {
  const config = duckdb.create_config();
  for (const setting of ["autoinstall_known_extensions", "autoload_known_extensions"])
    duckdb.set_config(config, setting, "false");
  duckdb.set_config(config, "temp_directory", "");
  const database = await duckdb.open(":memory:", config);
  const connection = await duckdb.connect(database);
  try {
    return await use(connection);
  } finally {
    duckdb.disconnect_sync(connection);
    duckdb.close_sync(database);
  }
}

export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** DuckDB takes the path of a file to read as a pattern. */
export function sqlPath(path: string): string {
  return sqlText(resolve(path).replace(/[*?[]/g, "[$&]"));
}

/** DuckDB's string is 16 bytes: a length, then up to 12 bytes of text or else a pointer at byte 8. */
export function stringAt({ buffer, byteOffset }: Uint8Array, row: number): string {
  const start = byteOffset + row * 16;
  const length = new DataView(buffer).getUint32(start, true);
  if (length <= 12) return Buffer.from(buffer, start + 4, length).toString();
  return Buffer.from(duckdb.get_data_from_pointer(buffer as ArrayBuffer, start + 8, length)).toString();
}

/** Streams a query's rows in order. Every cell must be text, and none may be null. */
export async function forEachTextRow(
  connection: duckdb.Connection,
  sql: string,
  read: (cells: string[]) => void,
): Promise<void> {
  const query = await duckdb.prepare(connection, sql);
  const result = await duckdb.execute_prepared_streaming(query).finally(() => duckdb.destroy_prepare_sync(query));
  for (;;) {
    const chunk = await duckdb.fetch_chunk(result);
    const rows = chunk ? duckdb.data_chunk_get_size(chunk) : 0;
    if (!chunk || rows === 0) return;
    const columns = Array.from({ length: duckdb.data_chunk_get_column_count(chunk) }, (_, at) =>
      duckdb.vector_get_data(duckdb.data_chunk_get_vector(chunk, at), rows * 16),
    );
    for (let row = 0; row < rows; row++) read(columns.map((column) => stringAt(column, row)));
    // The chunk owns its long strings, so it must stay alive until they have been read.
    duckdb.data_chunk_reset(chunk);
  }
}
