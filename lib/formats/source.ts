import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { askAbout, isInputError, refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import { formatCount } from "./numbers";

/** A file to read. `name` is what its user calls it, for messages. */
export interface Source {
  path: string;
  name: string;
}

export type Progress = (fraction: number) => void;

export async function sizeOf(source: Source): Promise<number> {
  const stats = await stat(source.path).catch((error: NodeJS.ErrnoException) => {
    throw refuseFile(source, error.code === "ENOENT" ? "there is no such file" : error.message);
  });
  if (!stats.isFile()) throw refuseFile(source, "it is a folder or a pipe, and a file is needed");
  return stats.size;
}

export async function isGzipped(source: Source): Promise<boolean> {
  const file = await open(source.path).catch((error: Error) => Promise.reject(refuseFile(source, error.message)));
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return buffer.toString("hex") === "1f8b";
}

/** The file's content in pieces, unpacked if it is gzipped. */
export async function* readBytes(source: Source, onProgress?: Progress): AsyncGenerator<Buffer<ArrayBuffer>> {
  const size = await sizeOf(source);
  const gunzip = (await isGzipped(source)) && (await import("node:zlib")).createGunzip({ chunkSize: 1 << 18 });
  const most = Math.min(LIMITS.unpackedBytes, Math.max(LIMITS.gzipFreeBytes, LIMITS.gzipRatio * size));
  const file = createReadStream(source.path, { highWaterMark: 1 << 18 });
  let unpacked = 0;
  try {
    // The pipeline passes an error on to its last stream, which throws it here.
    for await (const piece of gunzip ? pipeline(file, gunzip, () => {}) : file) {
      if (gunzip && (unpacked += piece.length) > most)
        throw refuseFile(source, `it unpacks to more than ${formatCount(most)} bytes, the limit for its size`);
      yield piece;
      onProgress?.(file.bytesRead / size);
    }
    // Zlib takes a zero byte after one member for the end of them all.
    if (gunzip && gunzip.bytesWritten < size) throw new Error("something else follows its data");
  } catch (error) {
    if (isInputError(error)) throw error;
    throw refuseFile(source, `${gunzip ? "its gzip is damaged or cut short: " : ""}${(error as Error).message}`);
  } finally {
    file.destroy();
  }
}

export async function firstBytes(source: Source): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  for await (const piece of readBytes(source)) if ((bytes = Buffer.concat([bytes, piece])).length >= 512) break;
  return bytes.subarray(0, 512);
}

const ENCODINGS = {
  "windows-1252": "Western European (Excel's plain CSV)",
  "utf-16le": "UTF-16 (Excel's Unicode text)",
  "utf-16be": "UTF-16, big-endian",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  gb18030: "Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

/** The file's text in pieces, without a byte-order mark, and with every kind of line end as "\n". */
export async function* readText(source: Source, encoding = "utf-8", onProgress?: Progress): AsyncGenerator<string> {
  let afterReturn = false;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const piece of readBytes(source, onProgress)) {
      const text = decoder.decode(piece, { stream: true });
      yield (afterReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n");
      afterReturn = text.endsWith("\r");
    }
    decoder.decode();
  } catch (error) {
    if (isInputError(error)) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw refuseFile(source, message);
    throw askAbout(
      source,
      `it is not ${encoding} text. Save it as CSV in UTF-8, or name its encoding.`,
      "encoding",
      ENCODINGS,
    );
  }
}
