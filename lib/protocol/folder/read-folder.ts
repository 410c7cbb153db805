import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { pick } from "es-toolkit";
import { readCrewFile } from "@/lib/formats/crew-file";
import type { FileOptions } from "@/lib/formats/file-options";
import { readLogFile } from "@/lib/formats/log-file";
import { refuseFile, type Source } from "@/lib/formats/source";
import type { ReadOptions } from "@/lib/scores/score-file";
import { type Campaign, recordsSchema } from "../campaign";
import { logContextOf } from "../pilot";
import { planSchema } from "../plan";
import { readCampaignJson } from "./campaign-json";

/** An export writes every value in one way, so nothing about it is asked. */
const AS_EXPORTED: FileOptions = { decimal: "point", codes: "exact", failureScore: "none", transactionIds: "unique" };

export interface Folder {
  campaign: Campaign;
  /** The files that `campaign.log` was read from. */
  logFiles: Source[];
  /** Not read yet, since the caller decides where their tables go. Pass each to `readScores` with `scoreOptions`. */
  scoreFiles: Source[];
  scoreOptions: (file: Source) => ReadOptions;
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
  // Passing over evidence without a word could change a verdict.
  const [unread] = sources(/^(crew|transactions|scores).*\.(xlsx?|ods|parquet|gz|zip|jsonl?)$/i);
  if (unread)
    throw refuseFile(unread, "only text files are read from a campaign folder. Save it as CSV, or move it away");

  const json = await readCampaignJson(
    sources(/^campaign\.json$/i)[0] ?? { name: "campaign.json", path: join(path, "campaign.json") },
  );
  const keysOf = <Shape extends object>(shape: Shape): (keyof Shape)[] => Object.keys(shape) as (keyof Shape)[];
  const plan = pick(json, keysOf(planSchema.shape));
  const options = json.formatVersion ? AS_EXPORTED : given;

  const [crewFile] = sources(/^crew\.(csv|tsv|txt)$/i);
  const crew = crewFile ? (await readCrewFile(crewFile, options)).rows.map(({ member }) => member) : [];
  const roster = crew.map(({ subject }) => subject);
  const logFiles = sources(/^transactions.*\.(csv|tsv|txt)$/i);
  const campaign: Campaign = { ...pick(json, keysOf(recordsSchema.shape)), plan, crew, log: [] };
  for (const file of logFiles)
    campaign.log = campaign.log.concat(await readLogFile(file, logContextOf(campaign), options));
  return {
    campaign,
    logFiles,
    scoreFiles: sources(/^scores.*\.(csv|tsv|txt)$/i),
    scoreOptions: ({ name }) => ({
      ...options,
      roster,
      direction: plan.scoreDirection,
      attackRows: json.scoreFiles.find(({ file }) => file === name)?.attackRows,
    }),
  };
}
