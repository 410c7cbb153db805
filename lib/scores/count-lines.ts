import { open } from "node:fs/promises";

/** The lines of a file, without blank ones at its end. */
export async function countLines(path: string): Promise<number> {
  const file = await open(path);
  try {
    const words = new Int32Array(1 << 18);
    const bytes = Buffer.from(words.buffer);
    let lineEnds = 0;
    let trailing = 0;
    for (let size: number; (size = (await file.read(bytes)).bytesRead) > 0;) {
      bytes.fill(0, size);
      lineEnds += countLineFeeds(words);
      let end = size;
      let found = 0;
      for (; bytes[end - 1] === 10 || bytes[end - 1] === 13; end--) if (bytes[end - 1] === 10) found++;
      trailing = end === 0 ? trailing + found : found;
    }
    return lineEnds - trailing + 1;
  } finally {
    await file.close();
  }
}

/** Four bytes at a time, because `indexOf` costs a native call for every line. */
function countLineFeeds(words: Int32Array): number {
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]! ^ 0x0a0a0a0a;
    const zeroBytes = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
    count += Math.imul(zeroBytes >>> 7, 0x01010101) >>> 24;
  }
  return count;
}
