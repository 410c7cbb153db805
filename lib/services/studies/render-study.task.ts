import { renderStudy as render, type StudyFormat } from "@/lib/report/study/render-study";
import type { StudyReportInput } from "@/lib/report/study/study-report";

export function renderStudy({ format, input }: { format: StudyFormat; input: StudyReportInput }): Promise<Uint8Array> {
  return render(format, input);
}
