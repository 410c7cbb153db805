import type { ReportFormat } from "@/lib/report/formats";
import type { ReportInput } from "@/lib/report/model";
import { renderReport as render } from "@/lib/report/render-report";

export function renderReport({ format, input }: { format: ReportFormat; input: ReportInput }): Promise<Uint8Array> {
  return render(format, input);
}
