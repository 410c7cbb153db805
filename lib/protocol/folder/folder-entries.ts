import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import { listEntries, refuseIfTooLarge } from "@/lib/formats/zip-entries";
import { isFolderFile } from "./file-names";

/** A ZIP's campaign files by their bare names, so that no entry chooses where it is written. It runs in browsers too. */
export async function folderEntries(zip: Blob, zipName: string): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  for (const entry of await listEntries(zip, zipName)) {
    const name = entry.filename.split(/[\\/:]/).at(-1)!;
    if (entry.directory || !isFolderFile(name)) continue;
    if (entries.has(name.toLowerCase())) throw refuseFile({ name: zipName }, `it holds more than one ${name}`);
    entries.set(name.toLowerCase(), entry);
  }
  refuseIfTooLarge([...entries.values()], zip, zipName);
  if (!entries.has("campaign.json")) throw refuseFile({ name: zipName }, "it holds no campaign.json");
  return entries;
}
