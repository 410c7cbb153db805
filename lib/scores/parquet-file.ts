import type { ParquetTable } from "@/lib/formats/containers/parquet";
import { asCsvCell } from "@/lib/formats/csv-writer";
import { scanWithDuckDb } from "./scan-with-duckdb";
import type { ScoreSink } from "./score-sink";

/** Reads Parquet on every core, and says whether that worked. */
export async function scanParquet(
  path: string,
  { from, text, types, rowCount }: ParquetTable,
  sink: ScoreSink,
  onRows: (rows: number) => void,
): Promise<boolean> {
  const { values, valueColumn } = sink.layout;
  // Other types go through their text, so that a 32-bit 0.7 still reaches a threshold of 0.7.
  const number = values === "score" && types[valueColumn] === "DOUBLE" ? `c${valueColumn}` : undefined;
  const mend = (cells: string[]): string[] => cells.map(asCsvCell);
  return (await scanWithDuckDb({ from: from(path), text, number, mark: "point", mend }, sink, onRows)) === rowCount;
}
