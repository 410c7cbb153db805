import { extname } from "node:path";
import { localDate } from "@/lib/protocol/local-date";
import { renderStudy, STUDY_FORMATS } from "@/lib/report/study/render-study";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { StudyResults } from "@/lib/whitebox/study/results";
import manifest from "@/package.json" with { type: "json" };
import { cannotWrite, prepareFolder, refuseIfUnwritable, writeOut } from "../out-files";

type Write = (results: StudyResults) => Promise<void>;

export async function prepareStudyReport(path: string, inputs: string[], model: DistortionModel): Promise<Write> {
  const format = STUDY_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (!format) throw cannotWrite(path, `its name must end in one of .${STUDY_FORMATS.join(", .")}`);
  await refuseIfUnwritable(path, inputs);
  return async (results) => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const date = localDate(Date.now(), timeZone);
    await writeOut(path, await renderStudy(format, { results, model, date, softwareVersion: manifest.version }));
  };
}

export async function prepareStudyCharts(folder: string, inputs: string[]): Promise<Write> {
  const write = await prepareFolder(folder, inputs);
  return async (results) => write((await import("@/lib/charts/study/study-charts")).studyCharts(results));
}
