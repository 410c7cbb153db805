import { seededUniform } from "@/lib/stats/random";
import { crossComparison } from "./scores";

/** A full cross-comparison from one synthetic matcher: strangers score 0 to 40, and owners 60 to 100. */
export function matcherScores(people: number, transactions: number, seed: number) {
  const uniform = seededUniform(seed);
  const score = (probe, reference) => Math.round(4e5 * uniform() + (probe === reference ? 6e5 : 0)) / 1e4;
  return [...crossComparison(people, transactions, score)];
}

export const scoresCsv = (rows: ReturnType<typeof matcherScores>) =>
  [
    "reference_subject,probe_subject,transaction,score",
    ...rows.map((row) => `${row.reference},${row.probe},${row.transaction},${row.score}`),
    "",
  ].join("\n");
