import { writeFile } from "node:fs/promises";
import type { LogRow } from "@/lib/formats/attempt";
import { readDeviceLog } from "@/lib/formats/log-file";
import { formatCount } from "@/lib/formats/numbers";
import { logContextOf } from "@/lib/protocol/pilot";
import { campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import type { Reading, ReadRequest } from "./import-kind";

export async function readLog({ source, tablePath, options, inputs }: ReadRequest): Promise<Reading> {
  const { layout, rows, skipped } = await readDeviceLog(source, logContextOf(campaignOf(inputs)), options);
  const lines = Object.entries(skipped).flatMap(([what, count]) => (count > 0 ? `${formatCount(count)} ${what}` : []));
  return {
    ...(await keepLog(rows, tablePath)),
    layout: lines.length > 0 ? `${layout} (lines skipped: ${lines.join(", ")})` : layout,
  };
}

export async function keepLog(attempts: LogRow[], tablePath: string): Promise<Reading> {
  await writeFile(tablePath, JSON.stringify(attempts));
  return {
    layout: "device log",
    rows: attempts.length,
    people: new Set(attempts.flatMap(({ subject }) => subject || [])).size,
  };
}
