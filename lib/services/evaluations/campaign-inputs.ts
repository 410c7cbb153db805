import type { Campaign } from "@/lib/protocol/campaign";
import type { TableFile } from "@/lib/services/imports/score-tables";
import { readStoredLog } from "@/lib/services/imports/stored-log";

export interface ImportedFile extends TableFile {
  id: string;
  /** Of the original. */
  sha256: string;
  rows: number;
}

/** Everything that `evaluate` reads, as plain data. A write that changes any of it calls `inputsChanged`. */
export interface CampaignInputs {
  revision: number;
  records: Omit<Campaign, "log">;
  /** Each is the JSON of its attempts. As a file, a log gets in whole or not at all, and never holds the database up. */
  logFiles: ImportedFile[];
  scoreFiles: ImportedFile[];
  /** The vendor's data, which only the second stage reads. */
  vendorFiles: ImportedFile[];
}

/** Reads the log, so it belongs in a task. */
export function campaignOf({ records, logFiles }: Pick<CampaignInputs, "records" | "logFiles">): Campaign {
  return { ...records, log: logFiles.flatMap(({ path }) => readStoredLog(path)) };
}
