import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { sumBy } from "es-toolkit";
import { allowedFalseMatches } from "@/lib/stats/fnmr-at-fmr";
import { rank } from "@/lib/stats/rank";
import type { AccuracySize } from "./design";

const TAIL = 0.025;

/** The chance that more than these lie above the true threshold is under one in a million. */
export function impostorsToKeep({ impostor, far }: AccuracySize): number {
  const expected = allowedFalseMatches(far, impostor) + 1;
  return Math.min(impostor, Math.ceil(expected + 5 * Math.sqrt(expected) + 5));
}

/** With fewer, the true threshold is too likely to lie above them all for the interval to have a lower end. */
export function impostorsNeeded(far: number): number {
  return Math.ceil(Math.log(TAIL) / Math.log1p(-far));
}

/** Whether the interval is of TAR at the target FAR. If not, it is of TAR at the threshold that was found. */
export const boundsThreshold = ({ impostor, far }: AccuracySize): boolean => impostor >= impostorsNeeded(far);

/** The Clopper–Pearson upper bound on a rate whose count is itself known only by its chances. */
function mixedBound(chances: Map<number, number>, trials: number): number {
  let [low, high] = [0, 1];
  while (high - low > 2 ** -24) {
    const rate = (low + high) / 2;
    if (sumBy([...chances], ([count, chance]) => chance * binomialCdf(count, trials, rate)) > TAIL) low = rate;
    else high = rate;
  }
  return high;
}

/**
 * A 95 % interval for TAR at the true threshold of the target FAR. The number k of impostor scores above that threshold
 * is binomial, and puts it between the k-th and the (k+1)-th highest. Each end mixes Clopper–Pearson over k, with the
 * less favourable of the two. Where the scores are too few for that, k is taken as the count that the target allows, which
 * is Clopper–Pearson at the threshold found. Genuine pairs of one finger count as one trial between them.
 */
export function tarInterval(
  genuineRising: Float64Array,
  impostorFalling: Float64Array,
  size: AccuracySize,
  fingers: number,
): { low: number; high: number } {
  const { impostor, far } = size;
  const trials = Math.min(fingers, genuineRising.length);
  const rejectedAt = (threshold: number): number =>
    (rank(genuineRising, (score) => score <= threshold) * trials) / genuineRising.length;
  const [rejects, accepts] = [new Map<number, number>(), new Map<number, number>()];
  const add = (chances: Map<number, number>, count: number, chance: number): unknown =>
    chances.set(count, (chances.get(count) ?? 0) + chance);

  function weigh(chance: number, strictest: number, loosest: number): void {
    add(rejects, Math.ceil(rejectedAt(strictest)), chance);
    add(accepts, trials - Math.floor(rejectedAt(loosest)), chance);
  }

  if (boundsThreshold(size)) {
    let before = 0;
    for (let k = 0; k <= impostorFalling.length; k++) {
      const upToHere = k < impostorFalling.length ? binomialCdf(k, impostor, far) : 1;
      weigh(upToHere - before, impostorFalling[k - 1] ?? Infinity, impostorFalling[k] ?? -Infinity);
      before = upToHere;
    }
  } else {
    const highestRejected = impostorFalling[allowedFalseMatches(far, impostor)]!;
    weigh(1, highestRejected, highestRejected);
  }
  return { low: 1 - mixedBound(rejects, trials), high: mixedBound(accepts, trials) };
}
