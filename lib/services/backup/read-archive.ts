import { mkdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import { type FileEntry, TextWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseUnknownMigrations } from "@/db/migrations";
import { syncFile } from "@/db/sync";
import { refuseFile } from "@/lib/formats/input-error";
import type { Progress, Source } from "@/lib/formats/source";
import { blobOf, unpackEntry } from "@/lib/formats/zip";
import { listEntries, refuseIfOverpacked } from "@/lib/formats/zip-entries";
import { MIGRATIONS } from "@/lib/platform/pairing";
import { checkChains, missingFile } from "./check-records";
import { type Manifest, MANIFEST_FILE, megabytes, parseManifest, PART_FOLDERS, partsOf, summaryOf } from "./manifest";

const MOST_ENTRIES = 500_000;
const MOST_MANIFEST_BYTES = 64 * 2 ** 20;
const MOST_RATIO = 200;

export interface Archive {
  source: Source;
  manifest: Manifest;
  entries: Map<string, FileEntry>;
}

async function entriesOf(source: Source, zip: Blob): Promise<Archive["entries"]> {
  const entries: Archive["entries"] = new Map();
  const fault = "it is cut off, damaged or not a backup";
  for (const entry of await listEntries(zip, source.name, { most: MOST_ENTRIES, fault })) {
    if (entries.has(entry.filename)) throw refuseFile(source, `it holds ${entry.filename} twice`);
    if (!entry.directory) entries.set(entry.filename, entry);
  }
  return entries;
}

async function manifestOf(source: Source, entry: FileEntry | undefined): Promise<Manifest> {
  if (!entry) throw refuseFile(source, `it has no ${MANIFEST_FILE}, so it is not a backup of Upperbound`);
  if (entry.uncompressedSize > MOST_MANIFEST_BYTES) throw refuseFile(source, `its ${MANIFEST_FILE} is over 64 MiB`);
  const text = await entry.getData(new TextWriter()).catch(() => {
    throw refuseFile(source, `its ${MANIFEST_FILE} is damaged`);
  });
  return parseManifest(text);
}

/** An archive whose entries are those of its manifest, by name and size. Nothing else has been unpacked. */
export async function openArchive(source: Source): Promise<Archive> {
  const zip = await blobOf(source);
  const entries = await entriesOf(source, zip);
  const manifest = await manifestOf(source, entries.get(MANIFEST_FILE));
  refuseUnknownMigrations(`${source.name} (version ${manifest.softwareVersion})`, manifest.migrations, MIGRATIONS);

  const unlisted = new Set(entries.keys());
  unlisted.delete(MANIFEST_FILE);
  for (const { path, size } of partsOf(manifest)) {
    if (!unlisted.delete(path)) throw refuseFile(source, `${path} is missing`);
    if (entries.get(path)!.uncompressedSize !== size) throw refuseFile(source, `${path} has not its listed size`);
  }
  for (const name of unlisted) throw refuseFile(source, `${name} is no part of a backup`);
  refuseIfOverpacked(summaryOf(manifest).bytes, zip, source.name, MOST_RATIO);
  return { source, manifest, entries };
}

/** Unpacks into `folder`, and checks every hash, every audit chain, and that no row lacks its file. */
export async function unpackArchive(archive: Archive, folder: string, onProgress?: Progress): Promise<void> {
  const { source, manifest, entries } = archive;
  for (const name of PART_FOLDERS) await mkdir(join(folder, name), { recursive: true, mode: 0o700 });
  const { bytes } = summaryOf(manifest);
  const { bavail, bsize } = await statfs(folder);
  if (bytes > bavail * bsize)
    throw refuseFile(source, `it unpacks to ${megabytes(bytes)}, and the disk has ${megabytes(bavail * bsize)} free`);

  let done = 0;
  for (const { path, size, sha256 } of partsOf(manifest)) {
    const unpacked = await unpackEntry(entries.get(path)!, join(folder, path), { checkCrc32: false });
    if ("damage" in unpacked) throw refuseFile(source, `${path} is damaged: ${unpacked.damage}`);
    if (unpacked.sha256 !== sha256) throw refuseFile(source, `${path} is damaged: it does not match its hash`);
    if (!path.startsWith("rows/")) await syncFile(join(folder, path));
    onProgress?.((done += size) / bytes);
  }
  await checkChains(manifest, folder);
  const missing = await missingFile(manifest, folder);
  if (missing) throw refuseFile(source, missing);
}
