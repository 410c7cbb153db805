import { execFileSync } from "node:child_process";
import { strFromU8, unzipSync } from "fflate";
import { DOMParser, parseHTML } from "linkedom";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import readExcelFile from "read-excel-file/node";
import { ReportView } from "@/app/_components/report/report-view";
import { buildReport } from "@/lib/report/build-report";
import type { ReportInput } from "@/lib/report/model";

export function pageOf(input: ReportInput) {
  const markup = renderToStaticMarkup(createElement(ReportView, { report: buildReport(input) }));
  return parseHTML(`<html><body>${markup}</body></html>`).document;
}

/** The XML parts of an Office file, by name. */
export function partsOf(file: Uint8Array) {
  const parts = Object.entries(unzipSync(file, { filter: ({ name }) => /\.(xml|rels|svg)$/.test(name) }));
  return Object.fromEntries(parts.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** The paragraphs of a part of a Word file. */
export function paragraphsOf(xml: string) {
  const spaces = { "w:br": "\n", "w:tab": "\t" };
  return [...new DOMParser().parseFromString(xml, "text/xml").getElementsByTagName("w:p")].map((paragraph) =>
    [...paragraph.getElementsByTagName("w:r")]
      .flatMap((run) => [...run.children])
      .map((node) => (node.tagName === "w:t" ? node.textContent : (spaces[node.tagName] ?? "")))
      .join(""),
  );
}

export function pdfText(input: Uint8Array, ...options: string[]) {
  return execFileSync("pdftotext", ["-raw", "-nodiag", ...options, "-", "-"], { input, encoding: "utf8" });
}

/** Each sheet's mark, and its rows by the titles of their columns. */
export async function sheetsOf(file: Uint8Array) {
  const sheets = await readExcelFile(Buffer.from(file), { trim: false });
  return Object.fromEntries(
    sheets.map(({ sheet, data: [mark, titles, ...rows] }) => [
      sheet,
      { mark: mark![0], rows: rows.map((row) => Object.fromEntries(titles!.map((title, at) => [title, row[at]]))) },
    ]),
  );
}
