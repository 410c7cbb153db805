import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";

/** The one-sided Clopper–Pearson upper bound, which assumes independent trials. */
export function binomialBound(errors: number, trials: number, confidence: number): number {
  return errors >= trials ? 1 : betaQuantile(confidence, errors + 1, trials - errors);
}

/** How errors gather on people. A residual is a person's errors less those that the overall rate predicts. */
export interface Clustering {
  /** The estimated variance of the error count. */
  variance: number;
  worstResidual: number;
}

/** Clopper–Pearson on an effective sample size, allowing for one more person as bad as the worst seen. */
export function clusteredBound(errors: number, trials: number, clustering: Clustering, confidence: number): number {
  const worst = Math.max(clustering.worstResidual, 1);
  if (errors + worst > trials) return 1;
  const passRate = 1 - errors / trials;
  const variance = Math.max(clustering.variance, errors * passRate);
  const designEffect = Math.max(1, (variance / passRate + worst * worst) / (errors + worst));
  return betaQuantile(confidence, (errors + worst) / designEffect, (trials - errors - worst + 1) / designEffect);
}
