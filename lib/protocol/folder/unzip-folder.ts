import { join } from "node:path";
import { refuseFile } from "@/lib/formats/input-error";
import type { Source } from "@/lib/formats/source";
import { blobOf, unpackEntry } from "@/lib/formats/zip";
import { folderEntries } from "./folder-entries";

export async function unzipFolder(source: Source, folder: string): Promise<void> {
  for (const [name, entry] of await folderEntries(await blobOf(source), source.name)) {
    const unpacked = await unpackEntry(entry, join(folder, name));
    if ("damage" in unpacked) throw refuseFile(source, `${name} cannot be unpacked: ${unpacked.damage}`);
  }
}
