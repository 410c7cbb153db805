import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { askAbout, refuseFile } from "./input-error";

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
  const size = await sizeOf(source);
  const bytes = createReadStream(source.path, { highWaterMark: 1 << 18 });
  let afterReturn = false;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const piece of bytes) {
      const text = decoder.decode(piece as Buffer, { stream: true });
      yield (afterReturn && text.startsWith("\n") ? text.slice(1) : text).replace(/\r\n?/g, "\n");
      afterReturn = text.endsWith("\r");
      onProgress?.(bytes.bytesRead / size);
    }
    decoder.decode();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw refuseFile(source, message);
    throw askAbout(
      source,
      `it is not ${encoding} text. Unpack it if it is compressed, save it as CSV in UTF-8, or name its encoding.`,
      "encoding",
      ENCODINGS,
    );
  } finally {
    bytes.destroy();
  }
}
