import type { NonMatedCounts } from "@/lib/stats/far";

export const TRANSACTIONS = 5;

/** The counts of everyone's transactions against everyone else's reference. */
export function crossComparison(
  people: number,
  isError: (probe: number, reference: number, transaction: number) => boolean,
): NonMatedCounts {
  const trials = new Int32Array(people - 1).fill(TRANSACTIONS);
  return {
    people: Array.from({ length: people }, (_, probe) => {
      const [others, errors] = [new Int32Array(people - 1), new Int32Array(people - 1)];
      for (let at = 0; at < others.length; at++) {
        others[at] = at < probe ? at : at + 1;
        for (let transaction = 0; transaction < TRANSACTIONS; transaction++)
          if (isError(probe, others[at], transaction)) errors[at]++;
      }
      return { others, trials, errors };
    }),
  };
}
