import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { difference, differenceBy, snakeCase, uniq, uniqBy } from "es-toolkit";
import { contentKey, type LogRow } from "@/lib/formats/attempt";
import { type CsvValue, toCsv } from "@/lib/formats/csv-writer";
import type { FileOptions } from "@/lib/formats/file-options";
import { readLogFile, writeLogFile } from "@/lib/formats/log-file";
import { logContextOf } from "@/lib/protocol/pilot";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import type { Reading } from "@/lib/services/imports/import-kind";
import { keepLog } from "@/lib/services/imports/read-log.task";
import { readStoredLog } from "@/lib/services/imports/stored-log";
import type { PostedAttempt } from "./schemas";

/** What a refusal calls the attempts. The first is on line 2. */
export const POSTED = "the request";

interface PostRequest {
  attempts: PostedAttempt[];
  options: FileOptions;
  inputs: CampaignInputs;
  scratch: string;
  /** The ids of the poster's own logs. */
  ownLogs: string[];
  /** The log that they join, and its rows so far. */
  log: { name: string; earlierPath?: string; originalPath: string; tablePath: string };
}

/** Every attempt has the columns that any of them gives, as the rows of a file would. */
function asLogFile(attempts: PostedAttempt[]): string {
  const fields = uniq(attempts.flatMap(Object.keys)) as (keyof PostedAttempt)[];
  const cellOf = (field: keyof PostedAttempt) => (each: PostedAttempt) =>
    (each[field] ?? (field === "attempt" ? 1 : null)) satisfies CsvValue;
  return toCsv(attempts, Object.fromEntries(fields.map((field) => [snakeCase(field), cellOf(field)])));
}

/**
 * Reads attempts as the device log that they amount to, and writes the longer log. Only the poster's own repeats are
 * left out, since any other file that holds an attempt may be withdrawn.
 */
export async function readAttempts({ attempts, options, inputs, scratch, ownLogs, log }: PostRequest): Promise<{
  stored: number;
  /** Those that were new to the campaign. */
  added: number;
  unknownSubjects: string[];
  read: Reading;
}> {
  const source = { name: POSTED, path: join(scratch, "posted") };
  await writeFile(source.path, asLogFile(attempts));
  const campaign = campaignOf(inputs);
  const context = logContextOf(campaign);
  const posted = await readLogFile(source, context, { ...options, decimal: "point" });

  const times = new Set(posted.map(({ time }) => time));
  const absentFrom = (held: LogRow[]): LogRow[] =>
    differenceBy(
      uniqBy(posted, contentKey),
      held.filter(({ time }) => times.has(time)),
      contentKey,
    );
  const logFiles = inputs.logFiles.filter(({ id }) => ownLogs.includes(id));
  const fresh = absentFrom(campaignOf({ ...inputs, logFiles }).log);
  const earlier = log.earlierPath ? readStoredLog(log.earlierPath) : [];
  const rows = [...earlier, ...fresh].map((row, at) => ({ ...row, file: log.name, line: at + 2 }));
  await writeFile(log.originalPath, writeLogFile(rows));
  const codes = uniq(posted.flatMap(({ subject, referenceSubject }) => [subject, referenceSubject]));
  return {
    stored: fresh.length,
    added: absentFrom(campaign.log).length,
    unknownSubjects: difference(codes, ["", ...context.roster]),
    read: { ...(await keepLog(rows, log.tablePath)), layout: "attempts posted to the API" },
  };
}
