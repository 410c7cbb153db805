import { writeCrewFile } from "@/lib/formats/crew-file";
import type { FileOptions } from "@/lib/formats/file-options";
import { writeLogFile } from "@/lib/formats/log-file";
import type { ScoreTable } from "@/lib/scores/table";
import { writeScoreFile } from "@/lib/scores/write-score-file";
import type { Campaign } from "../campaign";
import { METHOD_VERSION } from "../evaluation";
import type { Particulars } from "../particulars";
import { type CampaignJson, FOLDER_FORMAT } from "./campaign-json";
import type { ReportJson } from "./report-json";
import { type AddFile, writeZip } from "./zip";

export interface FolderContents {
  campaign: Campaign;
  tables: ScoreTable[];
  particulars?: Particulars;
}

/** Whatever was in doubt was settled on import, so an export answers the questions that its files could raise again. */
const SETTLED: FileOptions = { decimal: "point", codes: "exact" };

export function jsonFile(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

/** Adds the files of a campaign folder that holds every input of `evaluate`, and no subject's name or contact. */
export async function writeFolder({ campaign, tables, particulars }: FolderContents, add: AddFile): Promise<void> {
  const { plan, crew, log, ...records } = campaign;
  const files: CampaignJson["files"] = {};
  const written = [await add("crew.csv", [writeCrewFile(crew)])];
  if (log.length > 0) {
    files["transactions.csv"] = { ...SETTLED, transactionIds: "unique" };
    written.push(await add("transactions.csv", [writeLogFile(log)]));
  }
  for (const [at, table] of tables.entries()) {
    const number = tables.length > 1 ? `-${String(at + 1).padStart(3, "0")}` : "";
    const name = `scores${number}.${table.identified ? "csv" : "txt"}`;
    files[name] = { ...SETTLED, failureScore: "none", attackRows: table.attackRows };
    written.push(await add(name, writeScoreFile(table)));
  }
  const json: CampaignJson = {
    formatVersion: FOLDER_FORMAT,
    methodVersion: METHOD_VERSION,
    ...plan,
    ...records,
    files,
  };
  await add("campaign.json", jsonFile(json));
  if (!particulars) return;
  const exported = written.map(({ sha256 }) => sha256);
  await add("report.json", jsonFile({ ...particulars, exported } satisfies ReportJson));
}

export function zipFolder(contents: FolderContents, path: string): Promise<void> {
  return writeZip(path, ({ add }) => writeFolder(contents, add));
}
