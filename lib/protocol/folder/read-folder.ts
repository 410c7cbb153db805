import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Attempt } from "@/lib/formats/attempt";
import { readCrewFile } from "@/lib/formats/crew-file";
import type { FileOptions } from "@/lib/formats/file-options";
import { readLogFile } from "@/lib/formats/log-file";
import { refuseFile } from "@/lib/formats/input-error";
import { readText, sizeOf, type Source } from "@/lib/formats/source";
import type { ReadOptions } from "@/lib/scores/score-file";
import type { Campaign } from "../campaign";
import { logContextOf } from "../pilot";
import { type CampaignJson, parseCampaignJson, planOf, recordsOf } from "./campaign-json";
import { FOLDER_FILES } from "./file-names";

export interface Folder {
  campaign: Campaign;
  /** The files that `campaign.log` was read from. */
  logFiles: (Source & { rows: Attempt[] })[];
  /** Not read yet, since the caller decides where their tables go. Pass each to `readScores` with `scoreOptions`. */
  scoreFiles: Source[];
  scoreOptions: (file: Source) => ReadOptions;
}

async function readCampaignJson(source: Source): Promise<CampaignJson> {
  if ((await sizeOf(source)) > 50_000_000) throw refuseFile(source, "it is larger than 50 MB");
  let text = "";
  for await (const piece of readText(source)) text += piece;
  return parseCampaignJson(source.name, text);
}

/** Reads campaign.json, crew.csv and every transactions*.csv, and finds every scores*.csv. Only the first must exist. */
export async function readFolder(path: string, given: FileOptions = {}): Promise<Folder> {
  const names = await readdir(path).catch((error: NodeJS.ErrnoException) => {
    throw refuseFile(
      { name: path },
      { ENOENT: "there is no such folder", ENOTDIR: "it is a file, and a folder is needed" }[error.code!] ??
        error.message,
    );
  });
  const sources = (pattern: RegExp): Source[] =>
    names
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => ({ name, path: join(path, name) }));
  const [unread] = sources(FOLDER_FILES.unread);
  if (unread)
    throw refuseFile(unread, "only text files are read from a campaign folder. Save it as CSV, or move it away");

  const json = await readCampaignJson(
    sources(FOLDER_FILES.campaign)[0] ?? { name: "campaign.json", path: join(path, "campaign.json") },
  );
  const plan = planOf(json);
  const optionsFor = ({ name }: Source): ReadOptions => ({ ...json.files[name], ...given });

  const [crewFile] = sources(FOLDER_FILES.crew);
  const crew = crewFile ? (await readCrewFile(crewFile, optionsFor(crewFile))).rows.map(({ member }) => member) : [];
  const roster = crew.map(({ subject }) => subject);
  const logFiles: Folder["logFiles"] = [];
  const campaign: Campaign = { ...recordsOf(json), plan, crew, log: [] };
  for (const file of sources(FOLDER_FILES.log)) {
    const rows = await readLogFile(file, logContextOf(campaign), optionsFor(file));
    logFiles.push({ ...file, rows });
    campaign.log = campaign.log.concat(rows);
  }
  return {
    campaign,
    logFiles,
    scoreFiles: sources(FOLDER_FILES.scores),
    scoreOptions: (source) => ({
      ...optionsFor(source),
      roster,
      direction: plan.scoreDirection,
    }),
  };
}
