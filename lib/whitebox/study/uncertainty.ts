import { sumBy } from "es-toolkit";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults } from "./results";
import { comparisonsPerTemplate, lengthOf, type UncertaintyShard } from "./shards";

/** Sums over a shard's templates, of each one's score against itself and its mean and variance over the draws. */
export interface UncertaintyPart {
  templates: number;
  self: number;
  kinds: { mean: number; variance: number }[];
}

/** Steps 6 and 7 of section 2.3, which divide by N. Counting from the first score makes equal scores give exactly 0. */
function moments(scores: Float64Array): { mean: number; variance: number } {
  const first = scores[0]!;
  const mean = first + scores.reduce((sum, score) => sum + (score - first), 0) / scores.length;
  return { mean, variance: scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length };
}

export function reduceUncertainty({ templates, draws }: UncertaintyShard, scores: Float64Array): UncertaintyPart {
  const kinds = PERTURBATION_KINDS.map(() => ({ mean: 0, variance: 0 }));
  let self = 0;
  for (let start = 0; start < scores.length; start += comparisonsPerTemplate(draws)) {
    self += scores[start]!;
    kinds.forEach((sums, kind) => {
      const from = start + 2 + kind * draws;
      const { mean, variance } = moments(scores.subarray(from, from + draws));
      sums.mean += mean;
      sums.variance += variance;
    });
  }
  return { templates: lengthOf(templates), self, kinds };
}

/** Step 9. Min-max normalisation is linear, so it may come after the sums. */
export function uncertaintyOf(
  parts: UncertaintyPart[],
  { low, high }: MatcherResults["bounds"],
): NonNullable<MatcherResults["uncertainty"]> {
  const templates = sumBy(parts, (part) => part.templates);
  const average = (valueOf: (part: UncertaintyPart) => number): number => sumBy(parts, valueOf) / templates;
  const scaled = (difference: number): number => (high > low ? difference / (high - low) : 0);
  return PERTURBATION_KINDS.map((kind, at) => {
    const mean = average(({ kinds }) => kinds[at]!.mean);
    return {
      kind,
      u: scaled(Math.sqrt(average(({ kinds }) => kinds[at]!.variance))),
      meanScore: scaled(mean - low),
      drop: scaled(average(({ self }) => self) - mean),
    };
  });
}
