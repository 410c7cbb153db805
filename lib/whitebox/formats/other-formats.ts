import { type InputError, refuseFile } from "@/lib/formats/input-error";

/** What is often found beside templates, by its first bytes. */
const SIGNATURES: Record<string, string[]> = {
  "a PNG image": ["\x89PNG"],
  "a JPEG image": ["\xff\xd8\xff"],
  "a JPEG 2000 image": ["\0\0\0\x0cjP", "\xff\x4f\xff\x51"],
  "a WSQ image": ["\xff\xa0"],
  "a TIFF image": ["II*\0", "MM\0*"],
  "a BMP image": ["BM"],
  "a PGM image": ["P2", "P5"],
  "a finger image record": ["FIR\0"],
  "an ANSI/NIST-ITL transaction": ["1.01:", "1.001:"],
  "a template in a card format": ["\x7f\x2e", "\x5f\x2e", "\x7f\x60"],
  "a ZIP file": ["PK\x03\x04"],
};

export function otherFormatOf(start: string): string | undefined {
  return Object.keys(SIGNATURES).find((format) => SIGNATURES[format]!.some((mark) => start.startsWith(mark)));
}

export function notRead(name: string, what: string): InputError {
  const read = "ISO/IEC 19794-2:2005 or 2011 records, ANSI 378-2004 records or NIST .xyt";
  return refuseFile({ name }, `it is ${what}. Templates must be ${read}`);
}
