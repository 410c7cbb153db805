import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { LogRow } from "@/lib/formats/attempt";
import type { FileOptions } from "@/lib/formats/file-options";
import { groupInto } from "@/lib/formats/group-into";
import { checkedJson, parseJson } from "@/lib/formats/json-text";
import { readLogFile } from "@/lib/formats/log-file";
import { refuseFile } from "@/lib/formats/input-error";
import type { Source } from "@/lib/formats/source";
import type { FileKind } from "@/lib/formats/target-columns";
import type { ReadOptions } from "@/lib/scores/score-file";
import type { Campaign } from "../campaign";
import { readCrewFile } from "../crew-file";
import { logContextOf } from "../pilot";
import { parseCampaignJson, planOf, recordsOf } from "./campaign-json";
import { FOLDER_FILES, TABLE_EXTENSION } from "./file-names";
import { readJsonText } from "@/lib/formats/read-json-text";
import type { ReportJson } from "./report-json";

export interface Folder {
  path: string;
  campaign: Campaign;
  crewFile: Source | undefined;
  /** The files that `campaign.log` was read from. */
  logFiles: (Source & { rows: LogRow[] })[];
  /** Not read yet, since the caller decides where their tables go. Pass each to `readScores` with `scoreOptions`. */
  scoreFiles: Source[];
  /** The vendor's data for a second stage, which are read in the same way. */
  vendorFiles: Source[];
  scoreOptions: (file: Source) => ReadOptions;
  /** Blank where the folder has none. No figure depends on it, so it is read only when it is needed. */
  readReportJson: () => Promise<ReportJson>;
}

/** A workbook beside the CSV that was saved from it would have its rows counted twice. */
function refuseTwins(sources: Source[]): Source[] {
  for (const [first, second] of groupInto(sources, ({ name }) =>
    name.toLowerCase().replace(TABLE_EXTENSION, ""),
  ).values())
    if (second) throw refuseFile(second, `it may be ${first!.name} in another form. Move one away, or rename it`);
  return sources;
}

/** Reads campaign.json, crew.csv and every transactions*.csv, and finds every score file. Only the first must exist. */
export async function readFolder(
  path: string,
  given: FileOptions | ((kind: FileKind) => FileOptions) = {},
): Promise<Folder> {
  const names = await readdir(path).catch((error: NodeJS.ErrnoException) => {
    throw refuseFile(
      { name: path },
      { ENOENT: "there is no such folder", ENOTDIR: "it is a file, and a folder is needed" }[error.code!] ??
        error.message,
    );
  });
  // As in an evidence bundle that has been unpacked.
  if (!names.some((name) => FOLDER_FILES.campaign.test(name)) && existsSync(join(path, "campaign", "campaign.json")))
    return readFolder(join(path, "campaign"), given);
  const sources = (pattern: RegExp): Source[] =>
    names
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => ({ name, path: join(path, name) }));
  const [unread] = sources(FOLDER_FILES.unread);
  if (unread) throw refuseFile(unread, "this form is not read. Unpack it or save it as CSV, or move it away");
  const tables = (kind: FileKind | "vendor"): Source[] => refuseTwins(sources(FOLDER_FILES[kind]));

  const [planFile = { name: "campaign.json", path: join(path, "campaign.json") }] = sources(FOLDER_FILES.campaign);
  const json = parseCampaignJson(planFile.name, await readJsonText(planFile));
  const plan = planOf(json);
  const optionsFor = ({ name }: Source, kind: FileKind): ReadOptions => ({
    ...json.files[name],
    ...(typeof given === "function" ? given(kind) : given),
  });

  const [crewFile] = tables("crew");
  const crew = crewFile
    ? (await readCrewFile(crewFile, optionsFor(crewFile, "crew"))).rows.map(({ member }) => member)
    : [];
  const roster = crew.map(({ subject }) => subject);
  const logFiles: Folder["logFiles"] = [];
  const campaign: Campaign = { ...recordsOf(json), plan, crew, log: [] };
  for (const file of tables("log")) {
    const rows = await readLogFile(file, logContextOf(campaign), optionsFor(file, "log"));
    logFiles.push({ ...file, rows });
    campaign.log = campaign.log.concat(rows);
  }
  return {
    path,
    campaign,
    crewFile,
    logFiles,
    scoreFiles: tables("scores"),
    vendorFiles: tables("vendor"),
    scoreOptions: (source) => ({
      ...optionsFor(source, "scores"),
      roster: FOLDER_FILES.vendor.test(source.name) ? [] : roster,
      direction: plan.scoreDirection,
    }),
    async readReportJson() {
      const { reportJsonSchema } = await import("./report-json");
      const [file] = sources(FOLDER_FILES.report);
      return checkedJson("report.json", reportJsonSchema, file ? parseJson(file.name, await readJsonText(file)) : {});
    },
  };
}
