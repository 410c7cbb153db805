import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import type { Progress, Source } from "@/lib/formats/source";
import { blobOf, unpackEntry, type WrittenFile } from "@/lib/formats/zip";
import { listEntries, refuseIfTooLarge } from "@/lib/formats/zip-entries";
import { CAMPAIGN_FOLDER, isBundleFile, MANIFEST_FILE, mostBytesOf } from "./layout";
import { type Manifest, parseManifest } from "./manifest";
import type { Remark } from "./verification";

export interface Unpacked {
  folder: string;
  manifest: Manifest;
  /** The name of every entry. */
  names: Set<string>;
  /** Those that were unpacked. */
  files: Map<string, WrittenFile>;
  /** Null for a file that was not. */
  read: (name: string) => Promise<Buffer | null>;
  failures: Remark[];
}

const UNSAFE_NAME = /^\/|^[a-z]:|\\|(^|\/)\.\.?(\/|$)|\p{Cc}/iu;

/** The hashes do the work of the ZIP's own checksums, and a changed file is still read, to show what it changes. */
const READING = { strictness: "strict", checkOverlappingEntry: true, checkCrc32: false } as const;

/** Unpacks a bundle's own files into `folder`. Refuses a ZIP that is too large, or whose manifest cannot be read. */
export async function unpackBundle(source: Source, folder: string, onProgress?: Progress): Promise<Unpacked> {
  const zip = await blobOf(source);
  const entries = await listEntries(zip, source.name, { filenameValidation: "tolerant" });
  refuseIfTooLarge(entries, zip, source.name);
  const failures: Remark[] = [];
  const fail = (file: string | null, message: string): unknown => failures.push({ check: "files", file, message });
  const names = new Set<string>();
  const wanted = entries.filter((entry): entry is FileEntry => {
    const { filename: name } = entry;
    const isRepeat = names.has(name);
    names.add(name);
    // A second name in an extra field is the one that only some programs would use.
    const hasOneName = Buffer.from(name).equals(entry.rawFilename);
    if (UNSAFE_NAME.test(name) || !hasOneName) fail(name, "has a name that is not safe to unpack");
    else if (entry.symlink) fail(name, "is a link, and not a file");
    else if (isRepeat) fail(name, "is in the bundle more than once");
    else if (isBundleFile(name) && !entry.directory) return true;
    else if (name !== `${CAMPAIGN_FOLDER}/`) fail(name, "is no part of an evidence bundle");
    return false;
  });
  if (failures.length === 0) {
    await listEntries(zip, source.name, READING).catch(() =>
      fail(null, "The ZIP has stray data, so programs could differ on what it holds"),
    );
  }
  for (const { filename: name, uncompressedSize } of wanted) {
    if (uncompressedSize > mostBytesOf(name))
      throw refuseFile({ name }, `it is larger than ${mostBytesOf(name) / 1e6} MB`);
  }

  const files = new Map<string, WrittenFile>();
  async function unpack(entry: FileEntry): Promise<void> {
    const { filename: name } = entry;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    const unpacked = await unpackEntry(entry, join(folder, name), READING);
    if ("damage" in unpacked) fail(name, `is damaged, and cannot be unpacked: ${unpacked.damage}`);
    else files.set(name, { name, ...unpacked });
  }
  const read = async (name: string): Promise<Buffer | null> => (files.has(name) ? readFile(join(folder, name)) : null);

  // The manifest comes first, so that a bundle of a newer release is refused at once.
  const first = wanted.find(({ filename }) => filename === MANIFEST_FILE);
  if (!first) throw refuseFile(source, `it has no ${MANIFEST_FILE} at its top, so it is not an evidence bundle`);
  await unpack(first);
  const text = await read(MANIFEST_FILE);
  if (!text) throw refuseFile(source, `its ${MANIFEST_FILE} is damaged`);
  const manifest = parseManifest(text.toString());
  for (const [at, entry] of wanted.entries()) {
    if (entry !== first) await unpack(entry);
    onProgress?.((at + 1) / wanted.length);
  }
  return { folder, manifest, names, files, read, failures };
}
