import { boundRate } from "@/lib/stats/bound-rate";
import { boundFrr } from "@/lib/stats/frr";
import { cellsOf, dependenceOf, independentTrialsOf, type FullCross } from "@/lib/stats/full-cross";
import { independentMatedTrials } from "@/lib/stats/independent-trials";
import { seededUniform } from "@/lib/stats/random";
import { rateOf } from "@/lib/stats/rate";
import type { BoundedRate, Method } from "@/lib/stats/types";
import type { Design } from "./design";

/** The test of one rate, for a crew of any size in which everyone gives all that the design asks. */
export interface Experiment {
  trials(people: number): number;
  independentTrials(people: number): number;
  /** The bounds that an evaluation would give, with the errors on trials that the method's seed picks at random. */
  bound(people: number, errors: number, method: Method): BoundedRate;
}

/** The errors of each cell that has any. With one seed, more errors only add to those of fewer. */
function placeErrors(errors: number, cells: number, cellTrials: number, seed: number): Map<number, number> {
  // Another stream than the bootstrap's.
  const uniform = seededUniform(~seed);
  const placed = new Map<number, number>();
  for (let left = errors; left > 0;) {
    const cell = Math.floor(uniform() * cells);
    const taken = placed.get(cell) ?? 0;
    if (uniform() * cellTrials < taken) continue;
    placed.set(cell, taken + 1);
    left--;
  }
  return placed;
}

export function frrExperiment({ subjects, transactions }: Design, { independentTransactions }: Method): Experiment {
  const bySubject = Array<number>(subjects).fill(transactions);
  const each = subjects * transactions;
  return {
    trials: (people) => people * each,
    independentTrials: (people) => people * independentMatedTrials(bySubject, independentTransactions),
    bound(people, errors, method) {
      const placed = placeErrors(errors, people, each, method.seed);
      const counts = Array.from({ length: people }, (_, at) => ({
        errors: placed.get(at) ?? 0,
        transactions: bySubject,
      }));
      return boundFrr(counts, method);
    },
  };
}

export function farExperiment({ subjects, transactions, instances, oneWay }: Design): Experiment {
  const cellTrials = subjects * transactions * instances;
  const cross = (people: number): FullCross => ({ people, subjects, cellTrials, oneWay });
  const trials = (people: number): number => cellsOf(cross(people)) * cellTrials;
  return {
    trials,
    independentTrials: (people) => independentTrialsOf(cross(people)),
    bound(people, errors, method) {
      const placed = placeErrors(errors, cellsOf(cross(people)), cellTrials, method.seed);
      return boundRate(rateOf(errors, trials(people)), dependenceOf(cross(people), placed), method);
    },
  };
}
