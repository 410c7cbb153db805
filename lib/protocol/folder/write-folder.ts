import { createReadStream } from "node:fs";
import { basename, join } from "node:path";
import { isNamed } from "@/lib/formats/attempt";
import type { FileOptions } from "@/lib/formats/file-options";
import { writeLogFile } from "@/lib/formats/log-file";
import { type AddFile, type Content, writeZip } from "@/lib/formats/zip";
import type { ScoreTable } from "@/lib/scores/table";
import { writeScoreFile } from "@/lib/scores/write-score-file";
import type { Campaign } from "../campaign";
import { writeCrewFile } from "../crew-file";
import { METHOD_VERSION } from "../evaluation";
import type { Particulars } from "../particulars";
import { type CampaignJson, FOLDER_FORMAT } from "./campaign-json";
import type { ReportJson } from "./report-json";

export interface FolderContents {
  campaign: Campaign;
  tables: ScoreTable[];
  vendorTables?: ScoreTable[];
  particulars?: Particulars;
  /** A score table with more rows than this is written as Parquet. */
  parquetAbove?: number;
}

/** About what a spreadsheet opens. Beyond it, CSV is only larger and slower. */
const MOST_CSV_ROWS = 1_000_000;

/** Whatever was in doubt was settled on import, so an export answers the questions that its files could raise again. */
const SETTLED: FileOptions = { decimal: "point", codes: "exact" };

export function jsonFile(value: unknown): string[] {
  return [`${JSON.stringify(value, null, 2)}\n`];
}

function scoreFileOf(table: ScoreTable, parquetAbove: number): [extension: string, content: Content] {
  if (!table.identified) return ["txt", writeScoreFile(table)];
  if (table.rows <= parquetAbove) return ["csv", writeScoreFile(table)];
  async function* parquet(scratch: string): AsyncIterable<Uint8Array> {
    const path = join(scratch, "scores.parquet");
    await (await import("@/lib/scores/write-parquet")).writeParquet(table, path);
    yield* createReadStream(path, { highWaterMark: 1 << 20 });
  }
  return ["parquet", parquet];
}

/** Adds the files of a campaign folder that holds every input of `evaluate`, and no subject's name or contact. */
export async function writeFolder(
  { campaign, tables, vendorTables = [], particulars, parquetAbove = MOST_CSV_ROWS }: FolderContents,
  add: AddFile,
): Promise<void> {
  const { plan, crew, log, ...records } = campaign;
  const files: CampaignJson["files"] = {};
  const written = [await add("crew.csv", [writeCrewFile(crew)])];
  if (log.length > 0) {
    files["transactions.csv"] = {
      ...SETTLED,
      transactionIds: "unique",
      ...(!log.every(isNamed) && { unnamedRows: "wait" }),
    };
    written.push(await add("transactions.csv", [writeLogFile(log)]));
  }
  for (const [stem, set] of Object.entries({ scores: tables, "vendor-scores": vendorTables })) {
    for (const [at, table] of set.entries()) {
      const number = set.length > 1 ? `-${String(at + 1).padStart(3, "0")}` : "";
      const [extension, content] = scoreFileOf(table, parquetAbove);
      const name = `${stem}${number}.${extension}`;
      files[name] = { ...SETTLED, failureScore: "none", attackRows: table.attackRows };
      written.push(await add(name, content));
    }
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
  const exported = Object.fromEntries(written.map(({ name, sha256 }) => [basename(name), sha256]));
  await add("report.json", jsonFile({ ...particulars, exported } satisfies ReportJson));
}

export function zipFolder(contents: FolderContents, path: string): Promise<void> {
  return writeZip(path, ({ add }) => writeFolder(contents, add));
}
