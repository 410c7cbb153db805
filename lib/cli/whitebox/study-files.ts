import { access, constants, mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { localTime } from "@/lib/protocol/local-date";
import { renderStudy, STUDY_FORMATS } from "@/lib/report/study/render-study";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import type { StudyResults } from "@/lib/whitebox/study/results";
import manifest from "@/package.json" with { type: "json" };

type Write = (results: StudyResults) => Promise<void>;

export const cannotWrite = (path: string, cause: string): InputError =>
  new InputError(`${path} cannot be written: ${cause}.`);

/** Before the long work. `inputs` are the files that were read, and none of them is written over. */
export async function refuseIfUnwritable(path: string, inputs: string[]): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throw cannotWrite(path, "it is a folder");
  const kept = await Promise.all(inputs.map((input) => realpath(input).catch(() => "")));
  if (existing && kept.includes(await realpath(path))) throw cannotWrite(path, "it is one of the files to be read");
  await access(existing ? path : `${dirname(path)}/.`, constants.W_OK).catch(({ code, message }) => {
    throw cannotWrite(path, code === "ENOENT" || code === "ENOTDIR" ? "there is no such folder" : message);
  });
}

const write = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFile(path, content).catch(({ message }: Error) => Promise.reject(cannotWrite(path, message)));

export async function prepareStudyReport(path: string, inputs: string[], model: DistortionModel): Promise<Write> {
  const format = STUDY_FORMATS.find((name) => extname(path).toLowerCase() === `.${name}`);
  if (!format) throw cannotWrite(path, `its name must end in one of .${STUDY_FORMATS.join(", .")}`);
  await refuseIfUnwritable(path, inputs);
  return async (results) => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const date = localTime(Date.now(), timeZone).toPlainDate().toString();
    await write(path, await renderStudy(format, { results, model, date, softwareVersion: manifest.version }));
  };
}

export async function prepareStudyCharts(folder: string, inputs: string[]): Promise<Write> {
  await mkdir(folder, { recursive: true }).catch(({ message }: Error) => Promise.reject(cannotWrite(folder, message)));
  await refuseIfUnwritable(join(folder, "tar.svg"), inputs);
  return async (results) => {
    const files = (await import("@/lib/charts/study/study-charts")).studyCharts(results);
    for (const { name } of files) await refuseIfUnwritable(join(folder, name), inputs);
    for (const file of files) await write(join(folder, file.name), await file.text());
  };
}
