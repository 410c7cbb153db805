import { type Attempt, seriesOf, transactionKey } from "./attempt";
import { compareText } from "./comparison";
import { groupInto } from "./group-into";
import { askAbout } from "./input-error";
import type { Source } from "./source";

const LONGEST_TRANSACTION_MS = 10 * 60_000;

const startOf = ({ time }: Attempt): string => new Date(time).toISOString().replace(".000", "");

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

/** Two visits' transactions under one id would pass as one with more attempts, which hides a false reject. */
export function askIfIdsRestart(source: Source, rows: Attempt[], earlier: Attempt[]): void {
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
export function separateVisits(rows: Attempt[]): void {
  const named = rows.filter((row) => row.transaction !== "");
  for (const attempts of groupInto(named, (row) => transactionKey(row, seriesOf(row.kind))).values()) {
    attempts.sort((a, b) => a.time - b.time);
    let start = attempts[0]!;
    for (const row of attempts) {
      if (row.time - start.time > LONGEST_TRANSACTION_MS) start = row;
      row.transaction += ` at ${startOf(start)}`;
    }
  }
}
