import { writeFile } from "node:fs/promises";
import type { Attempt } from "@/lib/formats/attempt";
import { readLogFile } from "@/lib/formats/log-file";
import { logContextOf } from "@/lib/protocol/pilot";
import { campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import type { Reading, ReadRequest } from "./import-kind";

export async function readLog({ source, tablePath, options, inputs }: ReadRequest): Promise<Reading> {
  return keepLog(await readLogFile(source, logContextOf(campaignOf(inputs)), options), tablePath);
}

export async function keepLog(attempts: Attempt[], tablePath: string): Promise<Reading> {
  await writeFile(tablePath, JSON.stringify(attempts));
  return { layout: "device log", rows: attempts.length, people: new Set(attempts.map(({ subject }) => subject)).size };
}
