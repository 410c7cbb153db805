import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import { isFolderFile } from "./file-names";

const MOST_ENTRIES = 10_000;
const MOST_UNPACKED_GIB = 32;

/** Node has no web workers, and a page's content security policy allows none. */
export const ZIP_OPTIONS = { useWebWorkers: false, checkSignature: true };

/** A ZIP's campaign files by their bare names, so that no entry chooses where it is written. It runs in browsers too. */
export async function folderEntries(zip: Blob, zipName: string): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  let count = 0;
  let bytes = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), ZIP_OPTIONS).getEntriesGenerator()) {
      if (++count > MOST_ENTRIES) throw new Error("it has more than 10,000 entries");
      const name = entry.filename.split(/[\\/:]/).at(-1)!;
      if (entry.directory || !isFolderFile(name)) continue;
      if (entries.has(name.toLowerCase())) throw new Error(`it holds more than one ${name}`);
      if ((bytes += entry.uncompressedSize) > MOST_UNPACKED_GIB * 2 ** 30)
        throw new Error(`it unpacks to more than ${MOST_UNPACKED_GIB} GiB`);
      entries.set(name.toLowerCase(), entry);
    }
  } catch (error) {
    throw refuseFile({ name: zipName }, `it cannot be unpacked as a ZIP file: ${(error as Error).message}`);
  }
  if (!entries.has("campaign.json")) throw refuseFile({ name: zipName }, "it holds no campaign.json");
  return entries;
}
