import { writeCrewFile } from "@/lib/formats/crew-file";
import type { FileOptions } from "@/lib/formats/file-options";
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

/** Whatever was in doubt was settled on import, so an export answers the questions that its files could raise again. */
const SETTLED: FileOptions = { decimal: "point", codes: "exact" };

/** The files of a campaign folder that holds every input of `evaluate`, and no name or contact. */
export function writeFolder({ plan, crew, log, ...records }: Campaign, tables: ScoreTable[]): FolderFile[] {
  const files: CampaignJson["files"] = {};
  const data: FolderFile[] = [{ name: "crew.csv", text: [writeCrewFile(crew)] }];
  if (log.length > 0) {
    files["transactions.csv"] = { ...SETTLED, transactionIds: "unique" };
    data.push({ name: "transactions.csv", text: [writeLogFile(log)] });
  }
  tables.forEach((table, at) => {
    const number = tables.length > 1 ? `-${String(at + 1).padStart(3, "0")}` : "";
    const name = `scores${number}.${table.identified ? "csv" : "txt"}`;
    files[name] = { ...SETTLED, failureScore: "none", attackRows: table.attackRows };
    data.push({ name, text: writeScoreFile(table) });
  });
  const json: CampaignJson = {
    formatVersion: FOLDER_FORMAT,
    methodVersion: METHOD_VERSION,
    ...plan,
    ...records,
    files,
  };
  return [{ name: "campaign.json", text: [`${JSON.stringify(json, null, 2)}\n`] }, ...data];
}
