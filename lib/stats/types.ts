export const BOUND_NAMES = ["ruleOfThree", "binomial", "bootstrap", "clustered"] as const;
export type BoundName = (typeof BOUND_NAMES)[number];

export const BOUND_LABELS: Record<BoundName, string> = {
  ruleOfThree: "Rule of 3",
  binomial: "Binomial",
  bootstrap: "Bootstrap",
  clustered: "Clustered",
};

export type Verdict = "supported" | "inconclusive" | "not-supported";
export type RateName = "FAR" | "FRR";
export type CountBy = "person" | "instance";
export type ScoreDirection = "similarity" | "distance";

export interface Rate {
  errors: number;
  trials: number;
  /** A fraction. Null without trials. */
  rate: number | null;
}

/** How bounds are computed, and which of them decide. */
export interface Method {
  confidence: number;
  replicates: number;
  seed: number;
  decidingBounds: BoundName[];
  countBy: CountBy;
  /** The most mated transactions of one subject that count as independent trials. */
  independentTransactions: number;
}

export interface BootstrapDistribution {
  mean: number;
  /** Equal-width bins of the replicates' rates, in rising order. */
  histogram: { from: number; to: number; count: number }[];
}

/** FAR or FRR with its one-sided upper bounds. Without subject ids only the binomial bound exists. */
export interface BoundedRate extends Rate {
  /** People who gave probes. */
  people: number | null;
  independentTrials: number | null;
  bounds: Record<BoundName, number | null>;
  /** The highest of the deciding bounds. */
  upperBound: number | null;
  decidingBound: BoundName | null;
  distribution: BootstrapDistribution | null;
}

/** A bounded rate held against its claim. Pages, reports and the command line print these sentences as they are. */
export interface JudgedRate extends BoundedRate {
  claim: number | null;
  /** Absent without a claim. */
  verdict?: Verdict;
  /** Why the verdict is what it is, what would settle it, and what qualifies it. */
  reasons: string[];
  ruleOfThree: { status: "met" | "too-few-trials" | "errors" | "no-claim"; text: string };
  ruleOfThirty: { status: "met" | "too-few-errors"; lacking: number; text: string };
}

/** What one threshold would give, on comparisons. */
export interface OperatingPoint {
  threshold: number;
  falseMatches: number;
  falseNonMatches: number;
  fmr: number;
  fnmr: number;
}

export interface FnmrAtFmr extends OperatingPoint {
  target: number;
  /** False when the target is below 1/trials. */
  resolved: boolean;
}

/** The scores between two edges. A score on an edge lies on the side that would match at that threshold. */
export interface ScoreBin {
  /** Null for a bin of outliers, which is open at that end. */
  from: number | null;
  to: number | null;
  mated: number;
  nonMated: number;
}

export interface Curves {
  mated: number;
  nonMated: number;
  eer: (OperatingPoint & { rate: number }) | null;
  fnmrAtFmr: FnmrAtFmr[];
  /** A few hundred exact points, from the loosest threshold to the strictest. Empty if a class is. */
  det: OperatingPoint[];
  /** Every score that counts, in rising order. Empty if `det` is. */
  scoreBins: ScoreBin[];
}
