export type ReportFormat = "pdf" | "json";

/** The files that a report is issued as. Pages may import this, unlike the renderers. */
export const REPORT_FORMATS: Record<ReportFormat, { fileName: string; label: string; mediaType: string }> = {
  pdf: { fileName: "report.pdf", label: "PDF", mediaType: "application/pdf" },
  json: { fileName: "results.json", label: "JSON", mediaType: "application/json" },
};

export const REPORT_FORMAT_NAMES = Object.keys(REPORT_FORMATS) as [ReportFormat, ...ReportFormat[]];
