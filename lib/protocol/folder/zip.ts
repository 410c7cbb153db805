import { createWriteStream, openAsBlob } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import type { Source } from "@/lib/formats/source";
import type { FolderFile } from "./write-folder";
import { folderEntries, ZIP_OPTIONS } from "./zip-entries";

const fileSink = (path: string): WritableStream => Writable.toWeb(createWriteStream(path, { mode: 0o600 }));

export async function zipFolder(files: FolderFile[], path: string): Promise<void> {
  const zip = new ZipWriter(fileSink(path), ZIP_OPTIONS);
  for (const { name, text } of files)
    await zip.add(name, Readable.toWeb(Readable.from(text, { objectMode: false })) as ReadableStream);
  await zip.close();
}

export async function unzipFolder(source: Source, folder: string): Promise<void> {
  for (const [name, entry] of await folderEntries(await openAsBlob(source.path), source.name)) {
    await entry.getData(fileSink(join(folder, name))).catch((error: NodeJS.ErrnoException) => {
      // A full disk is not the file's fault.
      throw error.code === "ENOSPC" ? error : refuseFile(source, `${name} cannot be unpacked: ${error.message}`);
    });
  }
}
