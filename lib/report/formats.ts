export type ReportFormat = "pdf" | "docx" | "xlsx" | "json";

const OFFICE = "application/vnd.openxmlformats-officedocument";

/** The files that a report is issued as. Pages may import this, unlike the renderers. */
export const REPORT_FORMATS: Record<ReportFormat, { fileName: string; label: string; mediaType: string }> = {
  pdf: { fileName: "report.pdf", label: "PDF", mediaType: "application/pdf" },
  docx: { fileName: "report.docx", label: "Word", mediaType: `${OFFICE}.wordprocessingml.document` },
  xlsx: { fileName: "results.xlsx", label: "Excel", mediaType: `${OFFICE}.spreadsheetml.sheet` },
  json: { fileName: "results.json", label: "JSON", mediaType: "application/json" },
};

export const REPORT_FORMAT_NAMES = Object.keys(REPORT_FORMATS) as [ReportFormat, ...ReportFormat[]];
