import { Document, Footer, Header, Packer, PageNumber, TextRun } from "docx";
import { estimatePageNumbersWith } from "docx/layout";
import { TextWatermark } from "docx/watermarks";
import { COLOURS } from "@/lib/charts/theme";
import { buildReport } from "./build-report";
import { repeatable } from "./repeatable";
import { body } from "./docx/body";
import { contents, cover } from "./docx/front";
import { FONT, NUMBERING, PAGE, RIGHT_TAB, STYLES } from "./docx/styles";
import { runs, styled } from "./docx/text";
import type { Report, ReportInput } from "./model";
import { withVisibleText } from "@/lib/formats/visible-text";

function header({ watermark }: Report, text: string): Header {
  const mark = watermark
    ? [new TextWatermark({ text: watermark.toUpperCase(), font: FONT, color: COLOURS.fill, opacity: 0.4 })]
    : [];
  return new Header({
    children: [styled("Header", [...runs(text.replace(/\s+/g, " ").replace(/(?<=^.{90}).+/u, "…")), ...mark])],
  });
}

function footer({ status }: Report): Footer {
  const page = new TextRun({ children: ["Page ", PageNumber.CURRENT, " of ", PageNumber.TOTAL_PAGES] });
  return new Footer({ children: [styled("Footer", [...runs(`${status}\t`), page], { tabStops: [RIGHT_TAB] })] });
}

export async function layOutDocx(given: Report, date: string): Promise<Uint8Array> {
  const report = withVisibleText(given);
  const author = report.lab.name || "Upperbound";
  const document = new Document({
    title: report.title,
    subject: report.status,
    creator: author,
    lastModifiedBy: author,
    styles: STYLES,
    numbering: NUMBERING,
    // With the page numbers stored, Word does not ask to update fields.
    pageNumbers: estimatePageNumbersWith({ guess: true }),
    sections: [
      {
        properties: { page: PAGE, titlePage: true },
        headers: { first: header(report, ""), default: header(report, report.title) },
        footers: { first: footer(report), default: footer(report) },
        children: [...cover(report), ...contents(report), ...body(report)],
      },
    ],
  });
  return repeatable(await Packer.toBuffer(document), date);
}

export function renderDocx(input: ReportInput): Promise<Uint8Array> {
  return layOutDocx(buildReport(input), input.date);
}
