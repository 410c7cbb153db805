import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { tableOf as tableOfComparisons } from "@/lib/scores/table-of";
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

export function tableOf(rows: Iterable<ScoreRow>, name = "scores.csv") {
  const comparisons = Array.from(
    rows,
    ({ probeInstance = "", referenceInstance = "", transaction = "", attempt = 1, sampleId = "", ...row }) => ({
      probe: { subject: row.probe, instance: probeInstance, transaction, attempt, sampleId },
      reference: { subject: row.reference, instance: referenceInstance },
      score: row.score,
    }),
  );
  return tableOfComparisons(name, comparisons);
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
  for (let probe = 0; probe < people; probe++) {
    for (let transaction = 1; transaction <= transactions; transaction++) {
      for (let reference = 0; reference < people; reference++) {
        const score = scoreOf(probe, reference, transaction);
        yield { probe: `P${probe}`, reference: `P${reference}`, transaction: String(transaction), score };
      }
    }
  }
}

export const flawless = (probe: number, reference: number) => (probe === reference ? 90 : 10);
