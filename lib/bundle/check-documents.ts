import type { ReportInput } from "@/lib/report/model";
import { renderReport } from "@/lib/report/render-report";
import { companionsOf } from "./companions";
import { REPORT_FILES } from "./layout";
import { haveSameParts } from "./office-parts";
import type { Unpacked } from "./unpack";

/** Makes the report and its companions again, and names those in the bundle that are not the same. */
export async function differingDocuments({ read }: Unpacked, input: ReportInput): Promise<string[]> {
  const differing: string[] = [];
  for (const [format, name] of Object.entries(REPORT_FILES) as [keyof typeof REPORT_FILES, string][]) {
    const found = await read(name);
    if (!found) continue;
    // Whatever stops a rendering, such as a damaged logo, would have stopped the one that is claimed.
    const made = await renderReport(format, input).catch(() => null);
    const isOffice = format === "docx" || format === "xlsx";
    if (!made || !(found.equals(made) || (isOffice && (await haveSameParts(found, made))))) differing.push(name);
  }
  for (const [name, text] of Object.entries(companionsOf(input)))
    if ((await read(name))?.equals(Buffer.from(text)) === false) differing.push(name);
  return differing;
}
