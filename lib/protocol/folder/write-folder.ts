import { writeCrewFile } from "@/lib/formats/crew-file";
import { writeLogFile } from "@/lib/formats/log-file";
import type { ScoreTable } from "@/lib/scores/table";
import { writeScoreFile } from "@/lib/scores/write-score-file";
import type { Campaign } from "../campaign";
import { METHOD_VERSION } from "../evaluation";
import { type CampaignJson, FOLDER_FORMAT } from "./campaign-json";

export interface FolderFile {
  name: string;
  /** Its text in pieces, made as they are taken. */
  text: Iterable<string>;
}

/** The files of a campaign folder that holds every input of `evaluate`, and no name or contact. */
export function writeFolder({ plan, crew, log, ...records }: Campaign, tables: ScoreTable[]): FolderFile[] {
  const scoreFiles = tables.map(({ name, attackRows, identified }, at) => ({
    file: `scores${tables.length > 1 ? `-${String(at + 1).padStart(3, "0")}` : ""}.${identified ? "csv" : "txt"}`,
    name,
    attackRows,
  }));
  const json: CampaignJson = {
    formatVersion: FOLDER_FORMAT,
    methodVersion: METHOD_VERSION,
    ...plan,
    ...records,
    scoreFiles,
  };
  return [
    { name: "campaign.json", text: [`${JSON.stringify(json, null, 2)}\n`] },
    { name: "crew.csv", text: [writeCrewFile(crew)] },
    ...(log.length > 0 ? [{ name: "transactions.csv", text: [writeLogFile(log)] }] : []),
    ...tables.map((table, at) => ({ name: scoreFiles[at]!.file, text: writeScoreFile(table) })),
  ];
}
