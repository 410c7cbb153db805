import { throttle } from "es-toolkit";
import type { Progress } from "@/lib/formats/source";
import type { TemplateFormat } from "@/lib/whitebox/template";
import { exportStudy, type Exported } from "@/lib/whitebox/vendor/export-study";
import { openStudy, type StudySource } from "./open-study";

export async function writeVendorSet(
  { source, format, path }: { source: StudySource; format: TemplateFormat; path: string },
  onProgress: Progress,
): Promise<Exported> {
  return exportStudy(await openStudy(source), format, path, throttle(onProgress, 200, { edges: ["leading"] }));
}
