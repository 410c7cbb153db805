import { PNG } from "pngjs";
import { invalidField } from "@/lib/platform/errors";
import { LOGO_LIMITS } from "./schemas";

/** The signature, and the length and name of the header, which always comes first. */
const START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const HEADER = { width: 16, height: 20, interlace: 28 };

function refuse(message: string): never {
  throw invalidField("lab.logo", message);
}

/** Decodes the picture and writes its pixels afresh, so that no chunk of the sender's reaches a report. */
export function plainLogo(base64: string): string {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.length <= HEADER.interlace || !bytes.subarray(0, START.length).equals(START)) {
    refuse("The logo is not a PNG image.");
  }
  // The decoder would believe a second header, and takes its memory on a header's word.
  if (bytes.includes(START.subarray(8), START.length)) refuse("The logo is damaged: it has two headers.");
  const [width, height] = [bytes.readUInt32BE(HEADER.width), bytes.readUInt32BE(HEADER.height)];
  const { pixels, side } = LOGO_LIMITS;
  if (width * height === 0 || width * height > pixels || Math.max(width, height) > side) {
    refuse(`The logo is ${width} × ${height} pixels. It may have 1 to ${pixels} in all, and ${side} along a side.`);
  }
  // The decoder sets no limit on what an interlaced image inflates to.
  if (bytes[HEADER.interlace] !== 0) refuse("The logo is an interlaced PNG. Save it without interlacing.");

  try {
    const plain = new PNG({ width, height });
    plain.data = PNG.sync.read(bytes).data;
    return PNG.sync.write(plain).toString("base64");
  } catch {
    refuse("The logo is damaged or incomplete, and could not be decoded.");
  }
}
