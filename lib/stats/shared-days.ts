import { groupInto } from "@/lib/formats/group-into";
import { clusteredBound } from "./clopper-pearson";
import { seededUniform } from "./random";
import { sum } from "./rate";
import { atMost } from "./tolerance";
import type { Method } from "./types";

/** How seldom people who fail independently would seem to fail together. */
const SIGNIFICANCE = 0.01;
const SHUFFLES = 999;

/** One person's mated transactions on one date. */
export interface PersonDay {
  person: string | number;
  day: number;
  /** Which of the person's dates it is. */
  visit: number;
  errors: number;
  trials: number;
}

/** The clustered bound, with the variance of two crossed clusterings: by person, plus by day, less by both. */
function boundByPersonAndDay(cells: PersonDay[], confidence: number): number {
  const [errors, trials] = [sum(cells.map(({ errors }) => errors)), sum(cells.map(({ trials }) => trials))];
  const residualOf = (cell: PersonDay): number => cell.errors - (errors / trials) * cell.trials;
  const totalsBy = (unit: "person" | "day"): number[] =>
    [...groupInto(cells, (cell) => cell[unit]).values()].map((own) => sum(own.map(residualOf)));
  const squares = (residuals: number[]): number => sum(residuals.map((residual) => residual ** 2));
  const [people, days] = [totalsBy("person"), totalsBy("day")];
  const variance = squares(people) + squares(days) - squares(cells.map(residualOf));
  const worstResidual = [...people, ...days].reduce((a, b) => Math.max(a, b));
  return clusteredBound(errors, trials, { variance, worstResidual }, confidence);
}

/**
 * A permutation test on the pairs of people who were rejected on the same day. Days are shuffled only within a visit,
 * because a rate that changes with practice or adaptation (4.5) says nothing about days.
 */
function failTogether(cells: PersonDay[], seed: number): boolean {
  const pairsAmong = (days: number[]): number =>
    sum([...groupInto(days, (day) => day).values()].map(({ length }) => (length * (length - 1)) / 2));
  const observed = pairsAmong(cells.flatMap(({ day, errors }) => (errors > 0 ? day : [])));
  const visits = [...groupInto(cells, ({ visit }) => visit)]
    .sort(([a], [b]) => a - b)
    .map(([, own]) => ({
      days: own.map(({ day }) => day).sort((a, b) => a - b),
      failed: own.filter(({ errors }) => errors > 0).length,
    }));
  const uniform = seededUniform(seed);
  function draw({ days, failed }: (typeof visits)[number]): number[] {
    for (let at = 0; at < failed; at++) {
      const other = at + Math.floor(uniform() * (days.length - at));
      [days[at], days[other]] = [days[other]!, days[at]!];
    }
    return days.slice(0, failed);
  }
  let asMany = 1;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++)
    if (pairsAmong(visits.flatMap(draw)) >= observed && ++asMany > SIGNIFICANCE * (SHUFFLES + 1)) return false;
  return true;
}

/**
 * Every bound takes people to fail independently. Where the dates refute that, and allowing for it puts the bound above
 * the claim, this is that bound. It goes with the clustered bound, so a scheme that prescribes its own method is left alone.
 */
export function boundWithBadDays(cells: PersonDay[], claim: number, method: Method): number | null {
  if (!method.decidingBounds.includes("clustered") || cells.length === 0) return null;
  const bound = boundByPersonAndDay(cells, method.confidence);
  return !atMost(bound, claim) && failTogether(cells, method.seed) ? bound : null;
}
