import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, open, rm } from "node:fs/promises";
import { Writable } from "node:stream";
import { type EntryGetDataOptions, type FileEntry, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { DiskFile } from "./disk-file";
import { refuseFile } from "./input-error";
import { sizeOf, type Source } from "./source";
import { webStream } from "./web-stream";
import { ZIP_OPTIONS } from "./zip-entries";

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
    await zip.add(name, webStream(measured()), COMPRESSED_ALREADY.test(name) ? { level: 0 } : {});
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

export async function blobOf(source: Source): Promise<Blob> {
  await sizeOf(source);
  return DiskFile.open(source.path).catch((error: Error) => Promise.reject(refuseFile(source, error.message)));
}

/** Writes one entry to `path`, and measures it on the way. A damaged entry leaves no file. */
export async function unpackEntry(
  entry: FileEntry,
  path: string,
  options?: EntryGetDataOptions,
): Promise<Omit<WrittenFile, "name"> | { damage: string }> {
  const file = await open(path, "wx", 0o600);
  const hash = createHash("sha256");
  let size = 0;
  function write(bytes: Uint8Array): Promise<void> {
    hash.update(bytes);
    size += bytes.length;
    return file.writeFile(bytes);
  }
  try {
    await entry.getData(new WritableStream({ write }), options).finally(() => file.close());
    return { size, sha256: hash.digest("hex") };
  } catch (error) {
    await rm(path);
    // A full disk is not the file's fault.
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    return { damage: (error as Error).message };
  }
}
