import { groupBy, uniq } from "es-toolkit";
import { fnmrAtFmr } from "@/lib/stats/fnmr-at-fmr";
import { rank } from "@/lib/stats/rank";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import { DISTRIBUTIONS, levelConditions, UNPERTURBED } from "./conditions";
import type { AccuracySize, Design } from "./design";
import { histogramOf, type Tally, tallyOf } from "./histogram";
import type { MatcherResults } from "./results";
import { type AccuracyShard, lengthOf } from "./shards";
import { impostorsToKeep, tarInterval } from "./tar-interval";

type Accuracy = NonNullable<MatcherResults["accuracy"]>;

/** What is kept of one condition's scores in one shard. */
export interface AccuracyPart {
  condition: string;
  genuine: number[];
  highestImpostors: number[];
  /** All of them, and only for Figure 6. */
  impostors: Tally;
}

export function reduceAccuracy(shard: AccuracyShard, scores: Float64Array): AccuracyPart[] {
  const genuine = lengthOf(shard.genuine);
  const each = genuine + lengthOf(shard.impostor);
  return shard.conditions.map((condition, at) => {
    const own = scores.subarray(at * each, (at + 1) * each);
    const impostors = own.slice(genuine).sort();
    return {
      condition,
      genuine: [...own.subarray(0, genuine)],
      highestImpostors: [...impostors.slice(-shard.keep)],
      impostors: DISTRIBUTIONS.some((name) => name === condition) ? tallyOf(impostors) : [],
    };
  });
}

function pointOf(parts: AccuracyPart[], size: AccuracySize, fingers: number): Accuracy["unperturbed"] {
  const genuine = Float64Array.from(parts.flatMap((part) => part.genuine)).sort();
  const highest = Float64Array.from(parts.flatMap((part) => part.highestImpostors))
    .sort()
    .reverse()
    .subarray(0, impostorsToKeep(size));
  // Below the scores that were kept the false matches are undercounted, but already more than the target allows.
  const thresholds = uniq([...Float64Array.from([...genuine, ...highest, Infinity]).sort()]);
  const steps = thresholds.map((threshold) => ({
    threshold,
    falseMatches: rank(highest, (score) => score >= threshold),
    falseNonMatches: rank(genuine, (score) => score < threshold),
  }));
  const found = fnmrAtFmr({ mated: size.genuine, nonMated: size.impostor, steps, edges: [] }, size.far);
  const trueAccepts = size.genuine - found.falseNonMatches;
  return {
    tar: trueAccepts / size.genuine,
    trueAccepts,
    tarInterval: tarInterval(genuine, highest, size, fingers),
    threshold: found.threshold === Infinity ? null : found.threshold,
    far: found.fmr,
    falseAccepts: found.falseMatches,
  };
}

/** `fingers` is how many could give a genuine pair. */
export function accuracyOf(
  parts: AccuracyPart[],
  design: Design,
  bounds: MatcherResults["bounds"],
  fingers: number,
): Accuracy {
  const partsOf = groupBy(parts, ({ condition }) => condition);
  const point = (name: string): Accuracy["unperturbed"] => pointOf(partsOf[name]!, design.accuracy!, fingers);
  const distribution = (name: (typeof DISTRIBUTIONS)[number]): Accuracy["distributions"]["unperturbed"] => ({
    genuine: histogramOf(
      partsOf[name]!.flatMap(({ genuine }) => genuine.map((score): Tally[number] => [score, 1])),
      bounds,
    ),
    impostor: histogramOf(
      partsOf[name]!.flatMap(({ impostors }) => impostors),
      bounds,
    ),
  });
  return {
    unperturbed: point(UNPERTURBED.name),
    curves: PERTURBATION_KINDS.map((kind) => ({
      kind,
      points: levelConditions(design, kind).map(({ name }, at) => ({ level: at + 1, ...point(name) })),
    })),
    distributions: {
      unperturbed: distribution("unperturbed"),
      combined: distribution("combined"),
      distortion: distribution("distortion"),
    },
  };
}
