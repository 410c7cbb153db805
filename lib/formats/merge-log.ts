import { type Attempt, seriesOf, transactionKey } from "./attempt";
import { keyOf } from "./comparison";
import { ProblemList } from "./problems";

const COMPARED = {
  time: "timestamp",
  kind: "kind",
  outcome: "outcome",
  durationMs: "duration",
  device: "device",
  score: "score",
  sampleId: "sample id",
  build: "build",
  referenceSubject: "reference",
  referenceInstance: "reference",
} as const;

interface Merged {
  attempts: Attempt[];
  duplicates: Attempt[];
}

/** Each attempt once, so that overlapping exports do not count twice. Refuses rows that contradict each other. */
export function mergeLog(rows: Attempt[]): Merged {
  const problems = new ProblemList();
  const merged = compareRows(rows, ({ file, line }, cause) => problems.add({ file, line, cause }));
  problems.throwIfAny();
  return merged;
}

/** Calls `onClash` for each row that contradicts one before it. */
export function compareRows(rows: Attempt[], onClash: (row: Attempt, cause: string) => void): Merged {
  const attempts = new Map<string, Attempt>();
  const transactions = new Map<string, Attempt>();
  const samples = new Map<string, Attempt>();
  const people = new Map<string, Attempt>();
  const duplicates: Attempt[] = [];
  const firstOf = (seen: Map<string, Attempt>, key: string, row: Attempt): Attempt =>
    seen.get(key) ?? (seen.set(key, row), row);

  for (const row of rows) {
    const refuse = (what: string, earlier: Attempt): void =>
      onClash(row, `${what} on line ${earlier.line} of ${earlier.file}`);
    const transaction = transactionKey(row, seriesOf(row.kind));
    const same = firstOf(attempts, keyOf(transaction, row.attempt), row);
    if (same !== row) {
      const field = (Object.keys(COMPARED) as (keyof typeof COMPARED)[]).find((name) => same[name] !== row[name]);
      if (field)
        refuse(
          `attempt ${row.attempt} of ${row.subject}'s transaction ${row.transaction} has another ${COMPARED[field]}`,
          same,
        );
      else duplicates.push(row);
      continue;
    }
    const first = firstOf(transactions, transaction, row);
    const sample = row.sampleId
      ? firstOf(samples, keyOf(row.subject, row.instance, seriesOf(row.kind), row.sampleId), row)
      : row;
    // A blank would pass for another finger that never enrolled, and its rejections would be left out.
    const named = row.kind === "practice" ? row : firstOf(people, row.subject, row);
    if (!named.instance !== !row.instance)
      refuse(`${row.subject}'s instance is ${row.instance ? "named here and blank" : "blank here and named"}`, named);
    else if (first.kind !== row.kind) refuse(`${row.subject}'s transaction ${row.transaction} is ${first.kind}`, first);
    else if (sample !== row) refuse(`the sample ${row.sampleId} belongs to another attempt`, sample);
  }
  return { attempts: [...attempts.values()], duplicates };
}
