import { type Attempt, contentKey, isNamed, type LogRow, seriesOf, transactionKey } from "./attempt";
import { compareText } from "./comparison";
import { MINUTE_MS } from "./durations";
import { groupInto } from "./group-into";
import type { FileOptions } from "./file-options";
import { askAbout, refuseFile } from "./input-error";
import type { LogContext } from "./log-context";
import { mergeLog } from "./merge-log";
import type { Source } from "./source";

export const LONGEST_TRANSACTION_MS = 10 * MINUTE_MS;

const startOf = ({ time }: LogRow): string => new Date(time).toISOString().replace(".000", "");

/** Names each row without a transaction id by its time and device, so that another export of it gets the same name. */
export function nameLoneAttempts(rows: Attempt[]): void {
  const lone = rows.filter((row) => row.transaction === "");
  for (const row of lone) row.transaction = `${startOf(row)} ${row.device}`.trim();
  // A clock that shows only minutes gives several rows one time. The worst come first, so no order of rows beats the cap.
  lone.sort((a, b) => compareText(b.outcome, a.outcome) || (b.durationMs ?? 0) - (a.durationMs ?? 0));
  for (const sameTime of groupInto(lone, (row) => transactionKey(row, seriesOf(row.kind))).values()) {
    sameTime.slice(1).forEach((row, at) => (row.transaction += ` #${at + 2}`));
  }
}

/** Rows of one file that only a coarse clock makes alike are different attempts, and not copies. */
export function tellAlikeApart(rows: LogRow[]): void {
  for (const alike of groupInto(rows, contentKey).values()) alike.forEach((row, at) => (row.attempt = at + 1));
}

/** Two visits' transactions under one id would pass as one with more attempts, which hides a false reject. */
function askIfIdsRestart(source: Source, rows: Attempt[], earlier: Attempt[]): void {
  const own = new Set(rows);
  const mated = [...earlier, ...rows].filter((row) => row.kind === "mated");
  for (const attempts of groupInto(mated, (row) => transactionKey(row, "")).values()) {
    attempts.sort((a, b) => a.time - b.time);
    const [first, last] = [attempts[0]!, attempts.at(-1)!];
    if (last.time - first.time <= LONGEST_TRANSACTION_MS || !attempts.some((row) => own.has(row))) continue;
    const places = [first, last].map((row) => `line ${row.line} of ${row.file}`).join(" and ");
    const cause = `${first.subject}'s transaction ${first.transaction} spans more than ten minutes (${places}). Do the ids restart at each visit?`;
    throw askAbout(source, cause, "transactionIds", {
      "per-visit": "Yes, they restart at each visit",
      unique: "No, each id is one transaction",
    });
  }
}

/** Splits each id wherever ten minutes pass, and adds the start to it. */
function separateVisits(rows: LogRow[]): void {
  const named = rows.filter((row) => row.transaction !== "");
  const seriesOrUnit = (row: LogRow): string => (isNamed(row) ? seriesOf(row.kind) : row.device);
  for (const attempts of groupInto(named, (row) => transactionKey(row, seriesOrUnit(row))).values()) {
    attempts.sort((a, b) => a.time - b.time);
    let start = attempts[0]!;
    for (const row of attempts) {
      if (row.time - start.time > LONGEST_TRANSACTION_MS) start = row;
      row.transaction += ` at ${startOf(start)}`;
    }
  }
}

/** A row without a subject can find its session only by its unit. */
function settleUnit(source: Source, rows: LogRow[], { units }: LogContext, { device }: FileOptions): void {
  const lacking = rows.filter((row) => !isNamed(row) && row.device === "");
  if (lacking.length === 0) return;
  if (device) return lacking.forEach((row) => (row.device = device));
  if (units.length === 0)
    throw refuseFile(source, "it names neither subjects nor a unit, and the campaign has no unit or session yet");
  const choices = Object.fromEntries(units.map((unit) => [unit, unit]));
  throw askAbout(source, "it names neither subjects nor a unit. Which unit did it come from?", "device", choices);
}

/** Completes the ids of a file's rows as far as the file allows, and refuses rows that contradict the campaign's. */
export function settleIds(source: Source, rows: LogRow[], context: LogContext, options: FileOptions): void {
  settleUnit(source, rows, context, options);
  if (options.transactionIds === "per-visit") separateVisits(rows);
  const named = rows.filter(isNamed);
  nameLoneAttempts(named);
  for (const inPilot of [true, false]) {
    const [earlier, own] = [context.earlier, named].map((some) =>
      some.filter(({ time }) => time < context.pilotEnd === inPilot),
    ) as [Attempt[], Attempt[]];
    if (!options.transactionIds) askIfIdsRestart(source, own, earlier);
    mergeLog([...earlier, ...own]);
  }
}
