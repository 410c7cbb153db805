import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import { COLOURS } from "@/lib/charts/theme";
import { buildReport } from "./build-report";
import type { ReportInput } from "./model";
import { FONT_FILES, FONT_NAMES, regularOnly } from "./pdf/fonts";
import { printable } from "./pdf/printable";
import { TEMPLATE } from "./pdf/template";

let compiler: NodeCompiler | undefined;

function printableText(key: string, value: unknown): unknown {
  return typeof value === "string" && key !== "svg" ? printable(value) : value;
}

/** The report as PDF/A-2b. The same input gives the same bytes. */
export function renderPdf(input: ReportInput): Uint8Array {
  compiler ??= NodeCompiler.create({ fontArgs: [{ fontPaths: FONT_FILES }] });
  const report = JSON.stringify(buildReport(input), printableText);
  const theme = JSON.stringify({ colours: COLOURS, fonts: FONT_NAMES, regularOnly: regularOnly(report) });
  try {
    return compiler.pdf(
      { mainFileContent: TEMPLATE, inputs: { report, theme } },
      { pdfStandard: "a-2b", creationTimestamp: Date.parse(input.date) / 1000 },
    );
  } finally {
    // Typst's cache otherwise grows with every report.
    compiler.evictCache(0);
  }
}
