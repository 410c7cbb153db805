import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";

/** The standard normal quantile, on which a DET curve's axes are drawn. Infinite at 0 and 1. */
export function probit(probability: number): number {
  return normalQuantile(probability, 0, 1);
}
