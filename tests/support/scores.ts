import { memoize } from "es-toolkit";
import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { TableWriter } from "@/lib/scores/table-writer";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { sourceOf } from "./files";

export interface ScoreRow {
  reference: string;
  referenceInstance?: string;
  probe: string;
  probeInstance?: string;
  transaction?: string;
  attempt?: number;
  sampleId?: string;
  score: number;
}

const sameProbe = (a: ScoreRow, b?: ScoreRow) =>
  a.probe === b?.probe &&
  a.probeInstance === b.probeInstance &&
  a.transaction === b.transaction &&
  a.attempt === b.attempt &&
  a.sampleId === b.sampleId;

/** Looking up a side's code costs more than all the rest, so it is done as seldom as possible. */
export function tableOf(rows: Iterable<ScoreRow>, name = "scores.csv") {
  const writer = new TableWriter(name);
  const referencesOf = memoize((instance: string) =>
    memoize((subject: string) => writer.referenceCode({ subject, instance })),
  );
  let [last, probe] = [undefined, 0];
  for (const row of rows) {
    if (!sameProbe(row, last)) {
      const { probe: subject, probeInstance: instance = "", transaction = "", attempt = 1, sampleId = "" } = row;
      [last, probe] = [row, writer.probeCode({ subject, instance, transaction, attempt, sampleId })];
    }
    writer.add(probe, referencesOf(row.referenceInstance ?? "")(row.reference), row.score);
  }
  return writer.finish({ layout: "Named columns", identified: true, values: "score" });
}

export function settings({ threshold = 50 as number | null, far = null, frr = null, ...rest } = {}) {
  const { scoreDirection, ...method } = { scoreDirection: "similarity", ...rest };
  return {
    threshold,
    scoreDirection,
    claims: { far, frr },
    method: { ...DEFAULT_METHOD, replicates: 1000, ...method },
  };
}

export const analyseRows = (rows: Iterable<ScoreRow>, options = {}) => analyse([tableOf(rows)], settings(options));

export async function analyseText(text: string | Uint8Array, reading = {}, options = {}) {
  return analyse([await readScores(sourceOf(text), reading)], settings(options));
}

/** Each score is another person's, against their own reference or a stranger's. */
export function twoClasses(nonMated: number[], mated: number[]): ScoreRow[] {
  return [
    ...nonMated.map((score, at) => ({ probe: `P${at}`, reference: `Q${at}`, score })),
    ...mated.map((score, at) => ({ probe: `P${at}`, reference: `P${at}`, score })),
  ];
}

/** Every person's transactions against every reference. */
export function* crossComparison(
  people: number,
  transactions: number,
  scoreOf: (probe, reference, transaction) => number,
) {
  const codes = Array.from({ length: people }, (_, person) => `P${person}`);
  for (let probe = 0; probe < people; probe++) {
    for (let transaction = 1; transaction <= transactions; transaction++) {
      for (let reference = 0; reference < people; reference++) {
        const score = scoreOf(probe, reference, transaction);
        yield { probe: codes[probe], reference: codes[reference], transaction: String(transaction), score };
      }
    }
  }
}

export const flawless = (probe: number, reference: number) => (probe === reference ? 90 : 10);
