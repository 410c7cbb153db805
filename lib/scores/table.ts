import type { Probe, Reference } from "@/lib/formats/comparison";

export const BLOCK_ROWS = 65_536;

/** Comparisons as columns. Probes and references are positions in the table's lists. A failed score is NaN. */
export interface Block {
  score: Float64Array;
  probe: Int32Array;
  reference: Int32Array;
}

export interface TableContents {
  /** The file's layout, in words. */
  layout: string;
  identified: boolean;
  values: "score" | "decision";
  rows: number;
  /** Presentation attack rows that the file had and the table has not. */
  attackRows: number;
  probes: Probe[];
  rowsOfProbe: number[];
  references: Reference[];
}

/** One score file, whatever its layout, with integer codes. Its rows are in no particular order. */
export interface ScoreTable extends TableContents {
  name: string;
  /** The same rows in the same order each time. A block is valid until the next one is taken. */
  blocks(): Iterable<Block>;
  close(): void;
}

export const ROW_BYTES = 16;

export function blockOver(buffer: ArrayBufferLike, rows: number): Block {
  return {
    score: new Float64Array(buffer, 0, rows),
    probe: new Int32Array(buffer, rows * 8, rows),
    reference: new Int32Array(buffer, rows * 12, rows),
  };
}
