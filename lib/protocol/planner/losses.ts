import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";

const STEPS = 40;
const DEVIATIONS = 5;

/**
 * The mean of `chanceOf` over the people who remain, Binomial(recruited, kept). Fewer than `floor` have no chance.
 * A wide spread is summed in steps, which start at the floor so that it stays exact.
 */
export function afterLosses(
  recruited: number,
  kept: number,
  floor: number,
  chanceOf: (people: number) => number,
): number {
  const reach = DEVIATIONS * Math.sqrt(recruited * kept * (1 - kept)) + 3;
  const from = Math.max(floor, Math.floor(recruited * kept - reach));
  const to = Math.min(recruited, Math.ceil(recruited * kept + reach));
  const step = Math.ceil((2 * reach) / STEPS);
  let chance = 0;
  let fewer = binomialCdf(from - 1, recruited, kept);
  for (let first = from; first <= to; first += step) {
    const last = Math.min(to, first + step - 1);
    const upTo = binomialCdf(last, recruited, kept);
    chance += (upTo - fewer) * chanceOf(Math.round((first + last) / 2));
    fewer = upTo;
  }
  return chance;
}
