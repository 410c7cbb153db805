import { readHead, readRows } from "../delimited";
import type { Source } from "../source";
import type { Table } from "../table";

export async function openText(source: Source, encoding?: string): Promise<Table> {
  return {
    source,
    container: "text",
    head: await readHead(source, encoding),
    async forEachRow(wanted, read, onProgress) {
      for await (const rows of readRows(source, { ...wanted, encoding }, onProgress)) for (const row of rows) read(row);
    },
  };
}
