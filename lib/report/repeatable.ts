import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const TIMESTAMPS = /(<dcterms:(?:created|modified) [^>]*>)[^<]*/g;
const WATERMARK_ID = /(<v:shape id="PowerPlusWaterMarkObject)[^"]*/g;

/** The writers of Office files read the clock and draw random ids. Without those, the bytes depend on the input alone. */
export function repeatable(file: Uint8Array, date: string): Uint8Array {
  const parts = unzipSync(file);
  const settled = Object.keys(parts)
    .sort()
    .map((name, at) => {
      if (!name.endsWith(".xml")) return [name, parts[name]!] as const;
      const xml = strFromU8(parts[name]!).replace(TIMESTAMPS, `$1${date}T12:00:00Z`).replace(WATERMARK_ID, `$1_${at}`);
      return [name, strToU8(xml)] as const;
    });
  // A ZIP's own dates are local, so this one has no zone.
  return zipSync(Object.fromEntries(settled), { mtime: `${date}T12:00` });
}
