import type { ReportInput } from "@/lib/report/model";

export async function renderReport(input: ReportInput): Promise<Uint8Array> {
  // The typesetter is large, and most children never need it.
  const { renderPdf } = await import("@/lib/report/render-pdf");
  return renderPdf(input);
}
