import type { Method } from "./types";

/** ISO/IEC TS 19795-9, 5.2.2.2. */
export const MIN_REPLICATES = 1000;
export const MAX_REPLICATES = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;

export const DEFAULT_METHOD: Method = {
  confidence: 0.95,
  replicates: 5000,
  seed: 19795,
  decidingBounds: ["ruleOfThree", "bootstrap", "clustered"],
  countBy: "person",
  independentTransactions: 5,
};
