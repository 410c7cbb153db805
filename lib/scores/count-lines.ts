import { open } from "node:fs/promises";

const isLineEnd = (byte: number): boolean => byte === 10 || byte === 13;

/** The lines of a file that are not empty, below its first `skipped` lines. NaN if those are a megabyte long. */
export async function countLines(path: string, skipped: number): Promise<number> {
  const file = await open(path);
  try {
    const words = new Int32Array(1 << 18);
    const bytes = Buffer.from(words.buffer);
    const readFrom = async (position: number): Promise<number> =>
      (await file.read(bytes, 0, bytes.length, position)).bytesRead;
    const start = bytes.toString("latin1", 0, await readFrom(0));
    const above = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|\\r(?!\\n)|\\n)){${skipped}}`).exec(start);
    if (!above) return NaN;
    let lines = 0;
    let before = 10;
    for (let position = above[0].length, size: number; (size = await readFrom(position)) > 0; position += size) {
      bytes.fill(0, size);
      lines += countEnds(words, bytes, before);
      before = bytes[size - 1]!;
    }
    return isLineEnd(before) ? lines : lines + 1;
  } finally {
    await file.close();
  }
}

/** Line ends that follow something else. Four bytes at a time, because `indexOf` costs a native call for every line. */
function countEnds(words: Int32Array, bytes: Uint8Array, before: number): number {
  let count = 0;
  for (let word = 0; word < words.length; word++) {
    // No byte is below 14.
    if (((words[word]! - 0x0e0e0e0e) & ~words[word]! & 0x80808080) === 0) continue;
    for (let at = 4 * word; at < 4 * word + 4; at++)
      if (isLineEnd(bytes[at]!) && !isLineEnd(at === 0 ? before : bytes[at - 1]!)) count++;
  }
  return count;
}
