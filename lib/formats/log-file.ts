import { isNamed, type LogRow } from "./attempt";
import { attemptAt, codeAt, instanceAt, keywordReader, outcomeAt, textAt, transactionAt } from "./cells";
import { columnValues } from "./column-values";
import { toCsv } from "./csv-writer";
import { forEachDataRow } from "./data-rows";
import { dateOrderOf } from "./dates";
import { decimalMarkOf, parseNumber } from "./decimal-mark";
import type { FileOptions } from "./file-options";
import { openColumns } from "./columns";
import { LIMITS } from "./limits";
import type { LogContext } from "./log-context";
import { settleIds, tellAlikeApart } from "./log-ids";
import { timeReader } from "./log-time";
import { isLogcat } from "./logcat-lines";
import { readLogcat } from "./logcat";
import { settleNearCodes } from "./near-codes";
import { CellFault } from "./problems";
import { scoreReader } from "./score-cell";
import { SCORE_COLUMNS } from "./score-layouts/named-columns";
import { refuseFile } from "./input-error";
import type { Source } from "./source";
import { SUBJECT_SYNONYMS } from "./target-columns";
import { isBlank } from "./words";

export const LOG_COLUMNS = {
  timestamp: ["time", "date time", "start", "start time", "started at"],
  subject: SUBJECT_SYNONYMS,
  kind: ["type", "transaction type", "transaction kind"],
  outcome: ["result", "decision"],
  device: ["device id", "serial", "serial number", "unit"],
  instance: ["finger", "eye"],
  transaction: SCORE_COLUMNS.transaction,
  attempt: SCORE_COLUMNS.attempt,
  duration_ms: ["latency ms", "time ms", "elapsed ms"],
  score: SCORE_COLUMNS.score,
  sample_id: SCORE_COLUMNS.sample_id,
  build: ["firmware"],
  reference_subject: SCORE_COLUMNS.reference_subject,
  reference_instance: SCORE_COLUMNS.reference_instance,
  source_file: [],
  source_line: [],
};

const kindAt = keywordReader({
  enrol: ["enroll", "enrolment", "enrollment"],
  mated: ["genuine"],
  "non-mated": ["impostor", "imposter"],
  practice: ["practise", "training"],
});

const withoutUnit = (duration: string): string => duration.replace(/\s*ms$/i, "");

export interface DeviceLog {
  layout: string;
  /** Rows that repeat others are here too, for `evaluate` to count once. */
  rows: LogRow[];
  /** The lines that are no rows, by what they are. */
  skipped: Record<string, number>;
}

/** Reads a device log, whole or not at all. */
export async function readDeviceLog(source: Source, context: LogContext, options: FileOptions): Promise<DeviceLog> {
  const log = (await isLogcat(source, options))
    ? await readLogcat(source, context, options)
    : { layout: "device log", rows: await readTable(source, context, options), skipped: {} };
  // An export has the name in a cell, and must read back the same. macOS decomposes the accents in names.
  const name = source.name
    .normalize("NFC")
    .slice(0, LIMITS.codeLength)
    .replace(/[\p{Cc}\p{Cs}\u202e]/gu, " ")
    .trim();
  for (const row of log.rows) if (row.file === source.name) row.file = name;
  settleIds(source, log.rows, context, options);
  return log;
}

export async function readLogFile(source: Source, context: LogContext, options: FileOptions = {}): Promise<LogRow[]> {
  return (await readDeviceLog(source, context, options)).rows;
}

async function readTable(source: Source, context: LogContext, options: FileOptions): Promise<LogRow[]> {
  // Without a session to give it, a missing subject is more likely a column that was not recognised.
  const mayLackIds = context.hasSessions || options.unnamedRows === "wait";
  const needed = ["timestamp", ...(mayLackIds ? [] : (["subject", "kind"] as const)), "outcome"] as const;
  const { positions: at, ...grid } = await openColumns(source, "log", LOG_COLUMNS, [...needed], options);
  const values = await columnValues(source, grid, [at.timestamp, at.duration_ms, at.score], LIMITS.logRows);
  const order = dateOrderOf(source, values[0]!, options.dateOrder);
  // No device decides in 1.200 ms, so such a duration is never taken for granted.
  const hasMarkedDuration = values[1]!.some((value) => /[.,]/.test(value));
  const numbers = [...values[1]!.map(withoutUnit), ...values[2]!];
  const mark = grid.decimal ?? decimalMarkOf(source, numbers, grid.delimiter, !hasMarkedDuration) ?? "point";
  const readScore = scoreReader(mark);

  const readTime = timeReader(source, context.timeZone, { ...options, dateOrder: order });

  function timeAt(cells: string[], line: number): number {
    const time = readTime(textAt(cells, at.timestamp), line);
    if (time !== undefined) return time;
    throw new CellFault("it is not a date with a time, such as 2027-03-01T08:00:00+01:00", at.timestamp);
  }

  function durationAt(cells: string[]): number | null {
    const text = textAt(cells, at.duration_ms);
    if (isBlank(text)) return null;
    const duration = parseNumber(withoutUnit(text), mark);
    if (duration !== null && duration >= 0 && duration < Infinity) return duration + 0;
    throw new CellFault("it is not a number of milliseconds, 0 or more", at.duration_ms);
  }

  const rows: LogRow[] = [];
  await forEachDataRow(source, grid, ({ cells, line }) => {
    const transaction = transactionAt(cells, at.transaction);
    const score = at.score === undefined ? NaN : readScore(cells, at.score);
    const subject = mayLackIds && textAt(cells, at.subject) === "" ? "" : codeAt(cells, at.subject);
    const said = textAt(cells, at.kind);
    const kind = mayLackIds && (said === "" || said === "comparison") ? said : kindAt(cells, at.kind);
    const row: LogRow = {
      time: timeAt(cells, line),
      device: textAt(cells, at.device),
      subject,
      instance: instanceAt(cells, at.instance),
      kind,
      transaction,
      attempt: 1,
      outcome: outcomeAt(cells, at.outcome),
      durationMs: durationAt(cells),
      score: Number.isFinite(score) ? score + 0 : null,
      sampleId: textAt(cells, at.sample_id),
      build: textAt(cells, at.build),
      referenceSubject: textAt(cells, at.reference_subject),
      referenceInstance: instanceAt(cells, at.reference_instance),
      file: textAt(cells, at.source_file) || source.name,
      line: Number(/^\d{1,9}$/.exec(textAt(cells, at.source_line)) ?? line),
    };
    if (transaction || (!isNamed(row) && textAt(cells, at.attempt))) row.attempt = attemptAt(cells, at.attempt);
    const isOwn =
      ["", row.subject].includes(row.referenceSubject) && ["", row.instance].includes(row.referenceInstance);
    if (isNamed(row) && row.kind === "mated" && !isOwn)
      throw new CellFault("a mated attempt is against its own reference, and this names another");
    rows.push(row);
  });
  if (rows.length === 0) throw refuseFile(source, "it has a header and no attempts");

  const codes = new Set(rows.flatMap((row) => [row.subject, row.referenceSubject]));
  const near = settleNearCodes(source, codes, new Set(context.roster), options.codes);
  for (const row of rows) {
    row.subject = near.get(row.subject) ?? row.subject;
    row.referenceSubject = near.get(row.referenceSubject) ?? row.referenceSubject;
  }
  if (at.attempt === undefined) tellAlikeApart(rows.filter((row) => !isNamed(row) && row.transaction === ""));
  return rows;
}

/** A log that `readLogFile` reads back exactly, each row with the place where it was first read. */
export function writeLogFile(rows: LogRow[]): string {
  return toCsv(rows, {
    timestamp: (row) => new Date(row.time).toISOString(),
    device: (row) => row.device,
    subject: (row) => row.subject,
    instance: (row) => row.instance,
    kind: (row) => row.kind,
    transaction: (row) => row.transaction,
    attempt: (row) => row.attempt,
    outcome: (row) => row.outcome,
    duration_ms: (row) => row.durationMs,
    score: (row) => row.score,
    sample_id: (row) => row.sampleId,
    build: (row) => row.build,
    reference_subject: (row) => row.referenceSubject,
    reference_instance: (row) => row.referenceInstance,
    source_file: (row) => row.file,
    source_line: (row) => row.line,
  });
}
