import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { Uint8ArrayWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { refuseFile } from "@/lib/formats/input-error";
import { formatCount } from "@/lib/formats/numbers";
import { sizeOf, type Source } from "@/lib/formats/source";
import { blobOf } from "@/lib/formats/zip";
import { listEntries, refuseIfTooLarge } from "@/lib/formats/zip-entries";
import { refuseIfNoTemplateSize } from "@/lib/whitebox/formats/read-template";

const MAX_FILES = 100_000;

/** The paper's 10,000 templates, with their folders and the twin that macOS adds to each. */
const MAX_ZIP_ENTRIES = 30_000;

export interface TemplateFile {
  /** Within the folder or the ZIP, with forward slashes. */
  name: string;
  read(): Promise<Uint8Array>;
}

/** What systems and people leave beside templates. Anything else must be one, so that none is passed over. */
export function isClutter(name: string): boolean {
  return (
    /(^|\/)(\.|__MACOSX\/)/.test(name) ||
    /(^|\/)(licen[cs]e|readme|copying|copyright|notice|thumbs\.db|desktop\.ini)(\.[^/]*)?$/i.test(name) ||
    /\.(png|jpe?g|jp2|tiff?|bmp|wsq|pgm|csv|json|md|pdf)$/i.test(name)
  );
}

async function inZip(source: Source): Promise<TemplateFile[]> {
  const zip = await blobOf(source);
  const entries = (await listEntries(zip, source.name, { most: MAX_ZIP_ENTRIES })).filter((entry) => !entry.directory);
  refuseIfTooLarge(entries, zip, source.name);
  return entries.map((entry) => {
    const name = entry.filename.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
    async function read(): Promise<Uint8Array> {
      refuseIfNoTemplateSize(entry.uncompressedSize, name);
      return entry.getData(new Uint8ArrayWriter()).catch((error: Error) => {
        throw refuseFile(source, `${name} cannot be unpacked: ${error.message}`);
      });
    }
    return { name, read };
  });
}

export async function readTemplateFile(source: Source): Promise<Uint8Array> {
  refuseIfNoTemplateSize(await sizeOf(source), source.name);
  return readFile(source.path).catch((error: Error) => Promise.reject(refuseFile(source, error.message)));
}

async function inFolder(source: Source): Promise<TemplateFile[]> {
  const entries = await readdir(source.path, { recursive: true, withFileTypes: true }).catch((error: Error) => {
    throw refuseFile(source, error.message);
  });
  if (entries.length > MAX_FILES) throw refuseFile(source, `it holds more than ${formatCount(MAX_FILES)} files`);
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const name = relative(source.path, path).replaceAll("\\", "/");
      return { name, read: () => readTemplateFile({ path, name }) };
    });
}

export async function filesIn(source: Source): Promise<TemplateFile[]> {
  const found = await stat(source.path).catch(() => null);
  if (!found) throw refuseFile(source, "there is no such folder or ZIP file");
  return found.isDirectory() ? inFolder(source) : inZip(source);
}
