import type { Attempt } from "./attempt";
import { attemptAt, codeAt, instanceAt, keywordReader, outcomeAt, textAt, transactionAt } from "./cells";
import { columnValues } from "./column-values";
import { SUBJECT_SYNONYMS } from "./crew-file";
import { toCsv } from "./csv-writer";
import { forEachDataRow } from "./data-rows";
import { dateOrderOf, parseTimestamp } from "./dates";
import { decimalMarkOf, parseNumber } from "./decimal-mark";
import type { FileOptions } from "./file-options";
import { openColumns } from "./columns";
import { LIMITS } from "./limits";
import { askIfIdsRestart, nameLoneAttempts, separateVisits } from "./log-ids";
import { mergeLog } from "./merge-log";
import { settleNearCodes } from "./near-codes";
import { CellFault } from "./problems";
import { scoreReader } from "./score-cell";
import { SCORE_COLUMNS } from "./score-layouts/named-columns";
import { askAbout, refuseFile } from "./input-error";
import type { Source } from "./source";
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

export interface LogContext {
  /** For timestamps without an offset. */
  timeZone: string;
  roster: string[];
  /** The campaign's rows so far, which this file must not contradict. */
  earlier: Attempt[];
  /** Ids from before this instant may be used again after it. */
  pilotEnd: number;
}

/** Reads a device log, whole or not at all. Rows that repeat others are returned too, for `evaluate` to count once. */
export async function readLogFile(source: Source, context: LogContext, options: FileOptions = {}): Promise<Attempt[]> {
  const needed = ["timestamp", "subject", "kind", "outcome"] as const;
  const { positions: at, ...grid } = await openColumns(source, "log", LOG_COLUMNS, [...needed], options);
  const values = await columnValues(source, grid, [at.timestamp, at.duration_ms, at.score], LIMITS.logRows);
  const order = dateOrderOf(source, values[0]!, options.dateOrder);
  // No device decides in 1.200 ms, so such a duration is never taken for granted.
  const hasMarkedDuration = values[1]!.some((value) => /[.,]/.test(value));
  const numbers = [...values[1]!.map(withoutUnit), ...values[2]!];
  const mark = grid.decimal ?? decimalMarkOf(source, numbers, grid.delimiter, !hasMarkedDuration) ?? "point";
  const readScore = scoreReader(mark);

  function timeAt(cells: string[], line: number): number {
    const text = textAt(cells, at.timestamp);
    const instants = parseTimestamp(text, order, context.timeZone);
    if (!instants) throw new CellFault("it is not a date with a time, such as 2027-03-01T08:00:00+01:00", at.timestamp);
    if (instants.earlier === instants.later || options.clockChange) return instants[options.clockChange ?? "earlier"];
    const utc = (time: number): string => `${new Date(time).toISOString().slice(11, 16)} UTC`;
    throw askAbout(
      source,
      `a clock change in ${context.timeZone} skipped or repeated ${text} (line ${line}). Which time is meant?`,
      "clockChange",
      {
        earlier: `The earlier, ${utc(instants.earlier)}`,
        later: `The later, ${utc(instants.later)}`,
      },
    );
  }

  function durationAt(cells: string[]): number | null {
    const text = textAt(cells, at.duration_ms);
    if (isBlank(text)) return null;
    const duration = parseNumber(withoutUnit(text), mark);
    if (duration !== null && duration >= 0 && duration < Infinity) return duration + 0;
    throw new CellFault("it is not a number of milliseconds, 0 or more", at.duration_ms);
  }

  const rows: Attempt[] = [];
  await forEachDataRow(source, grid, ({ cells, line }) => {
    const transaction = transactionAt(cells, at.transaction);
    const score = at.score === undefined ? NaN : readScore(cells, at.score);
    const row: Attempt = {
      time: timeAt(cells, line),
      device: textAt(cells, at.device),
      subject: codeAt(cells, at.subject),
      instance: instanceAt(cells, at.instance),
      kind: kindAt(cells, at.kind),
      transaction,
      attempt: transaction ? attemptAt(cells, at.attempt) : 1,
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
    const isOwn =
      ["", row.subject].includes(row.referenceSubject) && ["", row.instance].includes(row.referenceInstance);
    if (row.kind === "mated" && !isOwn)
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
  if (options.transactionIds === "per-visit") separateVisits(rows);
  nameLoneAttempts(rows);
  for (const inPilot of [true, false]) {
    const [earlier, own] = [context.earlier, rows].map((some) =>
      some.filter(({ time }) => time < context.pilotEnd === inPilot),
    ) as [Attempt[], Attempt[]];
    if (!options.transactionIds) askIfIdsRestart(source, own, earlier);
    mergeLog([...earlier, ...own]);
  }
  return rows;
}

/** A log that `readLogFile` reads back exactly, each row with the place where it was first read. */
export function writeLogFile(rows: Attempt[]): string {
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
