import { BlobReader, type Entry, type GetEntriesOptions, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { sumBy } from "es-toolkit";
import { refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import { formatCount } from "./numbers";

const MOST_ENTRIES = 10_000;
const MOST_RATIO = 500;

/** Node has no web workers, and a page's content security policy allows none. */
export const ZIP_OPTIONS = { useWebWorkers: false, checkCrc32: true };

export async function listEntries(
  zip: Blob,
  name: string,
  { most = MOST_ENTRIES, ...options }: GetEntriesOptions & { most?: number } = {},
): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), ZIP_OPTIONS).getEntriesGenerator(options)) {
      if (entries.push(entry) > most) throw new Error(`it has more than ${formatCount(most)} entries`);
    }
  } catch (error) {
    throw refuseFile({ name }, `it cannot be unpacked as a ZIP file: ${(error as Error).message}`);
  }
  return entries;
}

/** By the sizes that the entries state, beyond which none is unpacked. */
export function refuseIfTooLarge(entries: Entry[], zip: Blob, name: string): void {
  const bytes = sumBy(entries, (entry) => entry.uncompressedSize);
  if (bytes > LIMITS.unpackedBytes)
    throw refuseFile({ name }, `it unpacks to more than ${LIMITS.unpackedBytes / 2 ** 30} GiB`);
  if (bytes > 2 ** 30 && bytes > MOST_RATIO * zip.size)
    throw refuseFile({ name }, `it unpacks to more than 1 GiB, and to more than ${MOST_RATIO} times its own size`);
}
