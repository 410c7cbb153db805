import type { ReportFormat } from "./formats";
import type { ReportInput } from "./model";

type Renderer = (input: ReportInput) => Uint8Array | Promise<Uint8Array>;

const RENDERERS: Record<ReportFormat, () => Promise<Renderer>> = {
  pdf: async () => (await import("./render-pdf")).renderPdf,
  docx: async () => (await import("./render-docx")).renderDocx,
  xlsx: async () => (await import("./render-xlsx")).renderXlsx,
  json: async () => (await import("./render-json")).renderJson,
};

/** Loads only the renderer that is asked for. Some need native code and the package's files, so no page may call it. */
export async function renderReport(format: ReportFormat, input: ReportInput): Promise<Uint8Array> {
  return (await RENDERERS[format]())(input);
}
