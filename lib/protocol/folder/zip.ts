import { createHash } from "node:crypto";
import { createWriteStream, openAsBlob } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { Writable } from "node:stream";
import { ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import type { Source } from "@/lib/formats/source";
import { folderEntries, ZIP_OPTIONS } from "./zip-entries";

const fileSink = (path: string): WritableStream => Writable.toWeb(createWriteStream(path, { mode: 0o600 }));

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>;

/** A file in pieces, made as they are taken. A function is lent a folder to make it in. */
export type Content = Pieces | ((scratch: string) => Pieces);

export interface WrittenFile {
  name: string;
  size: number;
  sha256: string;
}

export type AddFile = (name: string, content: Content) => Promise<WrittenFile>;

const COMPRESSED_ALREADY = /\.(parquet|docx|xlsx)$/;

/** Streams a ZIP, in ZIP64 where it is needed. `fill` adds one file at a time, and `files` lists those so far. */
export async function writeZip(
  path: string,
  fill: (zip: { add: AddFile; files: WrittenFile[] }) => Promise<void>,
): Promise<void> {
  const scratch = await mkdtemp(`${path}-`);
  const output = createWriteStream(path, { mode: 0o600 });
  const zip = new ZipWriter(Writable.toWeb(output), ZIP_OPTIONS);
  const files: WrittenFile[] = [];
  async function add(name: string, content: Content): Promise<WrittenFile> {
    const hash = createHash("sha256");
    let size = 0;
    async function* measured(): AsyncIterable<Uint8Array> {
      for await (const piece of typeof content === "function" ? content(scratch) : content) {
        const bytes = typeof piece === "string" ? Buffer.from(piece) : piece;
        hash.update(bytes);
        size += bytes.length;
        yield bytes;
      }
    }
    // @ts-expect-error Node has had this since 20.6, and the DOM's types lack it.
    await zip.add(name, ReadableStream.from(measured()), COMPRESSED_ALREADY.test(name) ? { level: 0 } : {});
    files.push({ name, size, sha256: hash.digest("hex") });
    return files.at(-1)!;
  }
  try {
    await fill({ add, files });
    await zip.close();
  } finally {
    output.destroy();
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function unzipFolder(source: Source, folder: string): Promise<void> {
  for (const [name, entry] of await folderEntries(await openAsBlob(source.path), source.name)) {
    await entry.getData(fileSink(join(folder, name))).catch((error: NodeJS.ErrnoException) => {
      // A full disk is not the file's fault.
      throw error.code === "ENOSPC" ? error : refuseFile(source, `${name} cannot be unpacked: ${error.message}`);
    });
  }
}
