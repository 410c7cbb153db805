import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { create, type Font } from "fontkit";
import { packageRoot } from "@/lib/formats/package-root";

function fontFile(packageName: string, path: string): string {
  const manifest = createRequire(join(packageRoot, "package.json")).resolve(`${packageName}/package.json`);
  return join(dirname(manifest), path);
}

const INTER = "@expo-google-fonts/inter";
const NOTO = "@betteroffice/fonts-cjk";
const REGULAR = fontFile(INTER, "400Regular/Inter_400Regular.ttf");

/** In the order in which Typst tries them. */
const FAMILIES = [
  { name: "Inter", file: REGULAR },
  ...["SC", "TC", "JP", "KR"].map((region) => ({
    name: `Noto Sans ${region}`,
    file: fontFile(NOTO, `assets/NotoSans${region}-Regular.otf`),
  })),
];

export const FONT_NAMES = FAMILIES.map(({ name }) => name);
export const INTER_FILES = [REGULAR, fontFile(INTER, "600SemiBold/Inter_600SemiBold.ttf")];
export const FONT_FILES = [...new Set([...FAMILIES.map(({ file }) => file), ...INTER_FILES])];

const opened = new Map<string, Font>();

function open(file: string): Font {
  const font = opened.get(file) ?? (create(readFileSync(file)) as Font);
  opened.set(file, font);
  return font;
}

/** The characters of `text` that Inter lacks. Their fonts come in one weight. */
export function regularOnly(text: string): string {
  return [...new Set(text)].filter((each) => !open(REGULAR).hasGlyphForCodePoint(each.codePointAt(0) ?? 0)).join("");
}

/** A letter and its marks are shaped together, so one font must have them all. */
export function canPrint(codePoints: number[]): boolean {
  return FAMILIES.some(({ file }) => codePoints.every((point) => open(file).hasGlyphForCodePoint(point)));
}
