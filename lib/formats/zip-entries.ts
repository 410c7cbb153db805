import { BlobReader, type Entry, type GetEntriesOptions, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { sumBy } from "es-toolkit";
import { refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import { formatCount } from "./numbers";

const MOST_ENTRIES = 10_000;
const MOST_RATIO = 500;
const NO_ZIP = "it cannot be unpacked as a ZIP file";

/** Node has no web workers, and a page's content security policy allows none. */
export const ZIP_OPTIONS = { useWebWorkers: false, checkCrc32: true };

export async function listEntries(
  zip: Blob,
  name: string,
  { most = MOST_ENTRIES, fault = NO_ZIP, ...options }: GetEntriesOptions & { most?: number; fault?: string } = {},
): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), ZIP_OPTIONS).getEntriesGenerator(options)) {
      if (entries.push(entry) > most) throw new Error(`it has more than ${formatCount(most)} entries`);
    }
  } catch (error) {
    const { message, filename } = error as Error & { filename?: string };
    throw refuseFile({ name }, [fault, message, filename].filter(Boolean).join(": "));
  }
  return entries;
}

/** By the sizes that the entries state, beyond which none is unpacked. */
export function refuseIfTooLarge(entries: Entry[], zip: Blob, name: string): void {
  const bytes = sumBy(entries, (entry) => entry.uncompressedSize);
  if (bytes > LIMITS.unpackedBytes)
    throw refuseFile({ name }, `it unpacks to more than ${LIMITS.unpackedBytes / 2 ** 30} GiB`);
  refuseIfOverpacked(bytes, zip, name);
}

export function refuseIfOverpacked(bytes: number, zip: Blob, name: string, mostRatio = MOST_RATIO): void {
  if (bytes > 2 ** 30 && bytes > mostRatio * zip.size)
    throw refuseFile({ name }, `it unpacks to more than 1 GiB, and to more than ${mostRatio} times its own size`);
}
