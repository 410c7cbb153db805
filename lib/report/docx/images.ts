import { Resvg } from "@resvg/resvg-js";
import { ImageRun } from "docx";
import { LRUCache } from "lru-cache";
import { FONT_FILES, INTER_FILES, regularOnly } from "../pdf/fonts";

/** In pixels, at 96 to the inch. */
type Size = Record<"width" | "height", number>;

const FIGURE: Size = { width: 533, height: 800 };
const LOGO: Size = { width: 200, height: 80 };

function fitted({ width, height }: Size, within: Size): Size {
  const scale = Math.min(within.width / width, within.height / height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

interface Drawing {
  outlines: Buffer;
  png: Buffer;
  size: Size;
}

function draw(svg: string): Drawing {
  const fontFiles = regularOnly(svg) === "" ? INTER_FILES : FONT_FILES;
  const drawing = new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles },
    fitTo: { mode: "zoom", value: 2 },
    background: "white",
    logLevel: "off",
  });
  // Written out again, its text is outlines, which need no font on the reader's machine.
  return { outlines: Buffer.from(drawing.toString()), png: drawing.render().asPng(), size: fitted(drawing, FIGURE) };
}

/** A report's drafts, its issue and its corrections mostly have the same charts. */
const drawings = new LRUCache<string, Drawing>({ max: 32, memoMethod: draw });

/** A vector chart, and a bitmap of it for readers that draw no SVG. */
export function figureImage(svg: string, name: string, description: string): ImageRun {
  const { outlines, png, size } = drawings.memo(svg);
  return new ImageRun({
    type: "svg",
    data: outlines,
    fallback: { type: "png", data: png },
    transformation: size,
    altText: { name, description },
  });
}

export function logoImage(png: string): ImageRun {
  const data = Buffer.from(png, "base64");
  // A PNG's first chunk gives its size.
  const size = { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  return new ImageRun({
    type: "png",
    data,
    transformation: fitted(size, LOGO),
    altText: { name: "Logo", description: "The laboratory's logo" },
  });
}
