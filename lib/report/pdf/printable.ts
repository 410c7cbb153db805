import { standIn } from "@/lib/formats/visible-text";
import { canPrint } from "./fonts";

const PLAIN = /^[ -~\u00a0]*$/;
const BREAK = /\r\n|[\n\r\u2028\u2029]/;
/** Controls, direction overrides, private use and halves of surrogate pairs, which could hide or reorder text. */
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]/u;

const graphemes = new Intl.Segmenter("en");

/**
 * One missing glyph would fail a PDF/A export. A character that no font has becomes its code point, such as
 * "[U+1F600]", which unlike a box keeps two different names apart.
 */
export function printable(text: string): string {
  return text
    .replaceAll("\t", " ")
    .split(BREAK)
    .map(printableLine)
    .join("\n")
    .replace(/\n\s*\n/g, "\n\n");
}

function printableLine(line: string): string {
  if (PLAIN.test(line)) return line;
  return Array.from(graphemes.segment(line.normalize()), ({ segment }) => {
    const codePoints = Array.from(segment, (character) => character.codePointAt(0) ?? 0);
    return !UNSEEN.test(segment) && canPrint(codePoints) ? segment : codePoints.map(standIn).join("");
  }).join("");
}
