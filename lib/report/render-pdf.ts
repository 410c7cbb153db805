import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import { COLOURS, VERDICT_COLOURS } from "@/lib/charts/theme";
import { InputError } from "@/lib/formats/input-error";
import { buildReport } from "./build-report";
import type { Report, ReportInput } from "./model";
import { FONT_FILES, FONT_NAMES, regularOnly } from "./pdf/fonts";
import { printable } from "./pdf/printable";
import { LOGO, TEMPLATE } from "./pdf/template";

let compiler: NodeCompiler | undefined;

function typeset(mainFileContent: string, inputs: Record<string, string>, date: string): Uint8Array {
  compiler ??= NodeCompiler.create({ fontArgs: [{ fontPaths: FONT_FILES }] });
  try {
    return compiler.pdf(
      { mainFileContent, inputs },
      { pdfStandard: "a-2b", creationTimestamp: Date.parse(date) / 1000 },
    );
  } finally {
    // Typst's cache otherwise grows with every report.
    compiler.evictCache(0);
  }
}

/** Its bytes as JSON. A campaign folder's logo has met no upload's checks, so it is tried alone first. */
function checkedLogo({ lab }: Report, date: string): string {
  if (!lab.logo) return "null";
  const logo = JSON.stringify([...Buffer.from(lab.logo.png, "base64")]);
  try {
    typeset(`${LOGO}\n#logo`, { logo }, date);
  } catch {
    throw new InputError("The lab's logo is not a PNG image, or is damaged. Replace it or remove it.");
  }
  return logo;
}

function printableText(key: string, value: unknown): unknown {
  if (key === "logo") return undefined;
  if (typeof value !== "string") return value;
  return key === "svg" ? value.replace(/(?<=>)[^<]+/g, printable) : printable(value);
}

/** As PDF/A-2b. The same report and date give the same bytes. */
export function layOutPdf(given: Report, date: string): Uint8Array {
  const report = JSON.stringify(given, printableText);
  const theme = JSON.stringify({
    colours: COLOURS,
    verdicts: VERDICT_COLOURS,
    fonts: FONT_NAMES,
    regularOnly: regularOnly(report),
  });
  return typeset(TEMPLATE, { report, theme, logo: checkedLogo(given, date) }, date);
}

export function renderPdf(input: ReportInput): Uint8Array {
  return layOutPdf(buildReport(input), input.date);
}
