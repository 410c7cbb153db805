import { bootstrapRates } from "./bootstrap";
import type { Kind } from "./bootstrap-groups";
import { bootstrapBound, bootstrapDistribution } from "./bootstrap-summary";
import { binomialBound, clusteredBound, type Clustering } from "./clopper-pearson";
import { ruleOfThreeBound } from "./rule-of-three";
import type { BoundedRate, Method, Rate } from "./types";

/** What the bounds need to know of the people behind a rate. */
export interface Dependence {
  independentTrials: number;
  /** One list for each person who gave probes. */
  kinds: Kind[][];
  clustering: Clustering;
}

/** For trials of unknown people, or no trials. The binomial bound alone can support nothing. */
export function unboundedRate(rate: Rate, { confidence }: Method): BoundedRate {
  const binomial = rate.trials > 0 ? binomialBound(rate.errors, rate.trials, confidence) : null;
  return {
    ...rate,
    people: null,
    independentTrials: null,
    bounds: { ruleOfThree: null, binomial, bootstrap: null, clustered: null },
    upperBound: null,
    decidingBound: null,
    distribution: null,
  };
}

export function boundRate(
  rate: Rate,
  { independentTrials, kinds, clustering }: Dependence,
  method: Method,
): BoundedRate {
  const { errors, trials } = rate;
  const { confidence } = method;
  const replicates = bootstrapRates(kinds, method.replicates, method.seed);
  const bounds = {
    ruleOfThree: ruleOfThreeBound(independentTrials, confidence),
    binomial: binomialBound(errors, trials, confidence),
    bootstrap: bootstrapBound(replicates, confidence),
    clustered: clusteredBound(errors, trials, clustering, confidence),
  };
  // A bound that failed to compute must stop the evaluation, since it would drop out of the maximum unseen.
  if (Object.values(bounds).some((bound) => !(bound >= 0 && bound <= 1))) {
    throw new Error(`An upper bound for ${errors} errors in ${trials} trials could not be computed`);
  }
  const decidingBound = method.decidingBounds.reduce((high, name) => (bounds[name] > bounds[high] ? name : high));
  return {
    ...rate,
    people: kinds.length,
    independentTrials,
    bounds,
    upperBound: bounds[decidingBound],
    decidingBound,
    distribution: bootstrapDistribution(replicates, trials),
  };
}
