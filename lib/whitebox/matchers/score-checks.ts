import { meanBy } from "es-toolkit";
import { rank } from "@/lib/stats/rank";

/** The chance that a mated pair outscores a non-mated one: nearly 1 for a working matcher, and 0.5 for noise. */
export function separation(mated: number[], nonMated: number[]): number {
  const rising = Float64Array.from(nonMated).sort();
  const beaten = (own: number): number =>
    (rank(rising, (score) => score < own) + rank(rising, (score) => score <= own)) / 2;
  return meanBy(mated, beaten) / rising.length;
}

/** How many scores look like a marker of failure, by being exactly −1 where no other is below 0. */
export function minusOnes(scores: Float64Array): number {
  const negative = scores.filter((score) => score < 0);
  return negative.every((score) => score === -1) ? negative.length : 0;
}
