import { Uint8ArrayWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { sumBy } from "es-toolkit";
import { listEntries } from "@/lib/formats/zip-entries";

const MOST_BYTES = 200e6;

/** What a DOCX or XLSX holds, by name, or null if it is not one. Machines compress the same parts to different bytes. */
export async function officeParts(file: Uint8Array): Promise<Map<string, Uint8Array> | null> {
  const options = { strictness: "strict" } as const;
  const parts = new Map<string, Uint8Array>();
  try {
    const entries = await listEntries(new Blob([file as BlobPart]), "", options);
    if (sumBy(entries, (entry) => entry.uncompressedSize) > MOST_BYTES) return null;
    for (const entry of entries)
      if (!entry.directory) parts.set(entry.filename, await entry.getData(new Uint8ArrayWriter(), options));
    return parts;
  } catch {
    return null;
  }
}

export async function haveSameParts(a: Uint8Array, b: Uint8Array): Promise<boolean> {
  const [some, others] = [await officeParts(a), await officeParts(b)];
  if (!some || some.size !== others?.size) return false;
  return [...some].every(([name, part]) => others.has(name) && Buffer.compare(part, others.get(name)!) === 0);
}
