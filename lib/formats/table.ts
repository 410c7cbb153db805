import type { Delimiter, Head, Row } from "./delimited";
import type { FileOptions } from "./file-options";
import { type Container, identify } from "./containers/identify";
import { openText } from "./containers/text";
import type { Progress, Source } from "./source";

/** Which rows and columns a reader wants. A container may give more. */
export interface Wanted {
  delimiter: Delimiter;
  /** The header's line. What is above it need not be well formed. */
  line: number;
  columns?: number[];
}

/** A file of any container, as rows of text. A cell means what it would mean in a CSV. */
export interface Table {
  source: Source;
  container: Container;
  head: Head;
  /** The container names its columns. The head has them as line 0, and every other row is data. */
  keyed?: true;
  /** Where the container knows. */
  rowCount?: number;
  forEachRow(wanted: Wanted, read: (row: Row) => void, onProgress?: Progress): Promise<void>;
}

export async function openTable(source: Source, options: FileOptions): Promise<Table> {
  switch (await identify(source)) {
    case "text":
      return openText(source, options.encoding);
    case "json-lines":
      return (await import("./containers/json-lines")).openJsonLines(source, options.encoding);
    case "xlsx":
      return (await import("./containers/xlsx")).openXlsx(source, options.sheet);
    case "parquet":
      return (await import("./containers/parquet")).openParquet(source);
  }
}
