import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { invalidField } from "@/lib/platform/errors";
import { LOGO_LIMITS } from "./schemas";

/** The signature, and the length and name of the header, which always comes first. */
const START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
/** Where the header's fields lie, and the chunk after it. */
const AT = { width: 16, height: 20, depth: 24, colourType: 25, interlace: 28, next: 33 };
/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

function refuse(message: string): never {
  throw invalidField("lab.logo", message);
}

/** The decoder would believe a second header, and fill missing rows with whatever was in memory. */
function assertWhole(bytes: Buffer, width: number, height: number): void {
  const parts = [];
  for (let at = AT.next; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    const name = bytes.toString("latin1", at + 4, at + 8);
    if (name === "IHDR") throw new Error("A second header");
    if (name === "IDAT") parts.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const size = height * (1 + Math.ceil((width * CHANNELS[bytes[AT.colourType]!]! * bytes[AT.depth]!) / 8));
  if (inflateSync(Buffer.concat(parts), { maxOutputLength: size }).length !== size) throw new Error("Too few rows");
}

/** Decodes the picture and writes its pixels afresh, so that no chunk of the sender's reaches a report. */
export function plainLogo(base64: string): string {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length < AT.next || !bytes.subarray(0, START.length).equals(START)) refuse("The logo is not a PNG image.");
  const [width, height] = [bytes.readUInt32BE(AT.width), bytes.readUInt32BE(AT.height)];
  const { pixels, side } = LOGO_LIMITS;
  if (width * height === 0 || width * height > pixels || Math.max(width, height) > side) {
    refuse(`The logo is ${width} × ${height} pixels. It may have 1 to ${pixels} in all, and ${side} along a side.`);
  }
  if (bytes[AT.interlace] !== 0) refuse("The logo is an interlaced PNG. Save it without interlacing.");

  try {
    assertWhole(bytes, width, height);
    const plain = new PNG({ width, height });
    plain.data = PNG.sync.read(bytes).data;
    return PNG.sync.write(plain).toString("base64");
  } catch {
    refuse("The logo is damaged or incomplete, and could not be decoded.");
  }
}
