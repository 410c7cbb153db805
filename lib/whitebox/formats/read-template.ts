import { refuseFile } from "@/lib/formats/input-error";
import type { Template } from "@/lib/whitebox/template";
import { notRead, otherFormatOf } from "./other-formats";
import { readRecord } from "./read-record";
import { RECORD_MARK } from "./record-fields";
import type { View } from "./view";
import { readXyt } from "./xyt";

/** A view of 255 minutiae takes 1.5 KiB, and its extensions at most 64 KiB. */
const MAX_BYTES = 2 ** 20;

export function refuseIfNoTemplateSize(size: number, name: string): void {
  if (size > MAX_BYTES) throw refuseFile({ name }, "it is larger than 1 MiB, which no minutiae template is");
}

/** Every view in a file, in the file's order. The content gives the format, whatever the name. */
export function readViews(content: Uint8Array, name: string): View[] {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const start = bytes.toString("latin1", 0, 8);
  const other = otherFormatOf(start);
  if (other) throw notRead(name, other);
  refuseIfNoTemplateSize(bytes.length, name);
  if (start.startsWith(RECORD_MARK)) return readRecord(bytes, name);

  const text = new TextDecoder().decode(bytes);
  if (/[^\P{Cc}\s]|\ufffd/u.test(text))
    throw notRead(name, "not UTF-8 text and has no record header, as in a card format");
  // NIST's extractor writes an empty file for a print without minutiae.
  if (!text.trim() && !/\.xyt$/i.test(name)) throw refuseFile({ name }, "it is empty");
  return [{ position: 0, template: readXyt(text, name) }];
}

/** The first view in a file. */
export function readTemplate(content: Uint8Array, name: string): Template {
  return readViews(content, name)[0]!.template;
}
