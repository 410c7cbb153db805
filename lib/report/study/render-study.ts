import type { ReportFormat } from "../formats";
import { studyReport, type StudyReportInput } from "./study-report";

export const STUDY_FORMATS = ["pdf", "docx", "json"] as const satisfies ReportFormat[];
export type StudyFormat = (typeof STUDY_FORMATS)[number];

/** As with `renderReport`, no page may call it. */
export async function renderStudy(format: StudyFormat, input: StudyReportInput): Promise<Uint8Array> {
  if (format === "json") return new TextEncoder().encode(`${JSON.stringify(input.results, null, 2)}\n`);
  const layOut =
    format === "pdf" ? (await import("../render-pdf")).layOutPdf : (await import("../render-docx")).layOutDocx;
  return layOut(studyReport(input), input.date);
}
