import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { BLOCK_ROWS, type Block, blockOver, ROW_BYTES, type ScoreTable, type TableContents } from "./table";

// A table file is its blocks as they lie in memory, then the contents as JSON, then that JSON's length and this mark.
const MARK = "UBSCORE1";
const TRAILER_BYTES = 4 + MARK.length;

export function appendBlock(file: number, { score, probe, reference }: Block): void {
  for (const column of [score, probe, reference]) writeFileSync(file, column);
}

export function appendContents(file: number, contents: TableContents): void {
  const json = Buffer.from(JSON.stringify(contents));
  const trailer = Buffer.alloc(TRAILER_BYTES);
  trailer.write(MARK, trailer.writeUInt32LE(json.length));
  writeFileSync(file, Buffer.concat([json, trailer]));
}

function readAt(file: number, bytes: Uint8Array, position: number): void {
  if (position < 0 || readSync(file, bytes, 0, bytes.length, position) !== bytes.length) {
    throw new Error("A stored score table is cut short");
  }
}

export function* readBlocks(file: number, rows: number): Iterable<Block> {
  const buffer = new ArrayBuffer(BLOCK_ROWS * ROW_BYTES);
  for (let first = 0; first < rows; first += BLOCK_ROWS) {
    const count = Math.min(BLOCK_ROWS, rows - first);
    readAt(file, new Uint8Array(buffer, 0, count * ROW_BYTES), first * ROW_BYTES);
    yield blockOver(buffer, count);
  }
}

export function openScoreTable(path: string, name: string): ScoreTable {
  const file = openSync(path, "r");
  try {
    const end = fstatSync(file).size - TRAILER_BYTES;
    const trailer = Buffer.alloc(TRAILER_BYTES);
    readAt(file, trailer, end);
    if (trailer.toString("latin1", 4) !== MARK)
      throw new Error(`The stored scores of ${name} are damaged, or from a newer release`);
    const json = Buffer.alloc(trailer.readUInt32LE());
    readAt(file, json, end - json.length);
    const contents = JSON.parse(json.toString()) as TableContents;
    return { ...contents, name, blocks: () => readBlocks(file, contents.rows), close: () => closeSync(file) };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}
