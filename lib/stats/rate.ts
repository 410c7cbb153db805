import type { Rate } from "./types";

/** For the rule of 30. */
export const ENOUGH_ERRORS = 30;

export function rateOf(errors: number, trials: number): Rate {
  return { errors, trials, rate: trials > 0 ? errors / trials : null };
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
