import { range } from "es-toolkit";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import { accuracyConditions, type Condition, realisticCondition, UNPERTURBED } from "./conditions";
import { accuracyPairs, impressionCounts, type Sample, samplesOf } from "./pairing";
import type { AccuracyShard, Shard, UncertaintyShard } from "./shards";
import type { Study } from "./study";

/** How to make one template. Without a condition it is a reference. */
export interface Recipe extends Sample {
  condition?: Condition;
  /** From 1 in the uncertainty experiment, and 0 in the other, which draws each probe once. */
  draw: number;
}

export function keyOf({ finger, impression, condition, draw }: Recipe): string {
  return `${finger}/${impression}/${condition?.name ?? "reference"}/${draw}`;
}

const recipe = ({ finger, impression }: Sample, condition?: Condition, draw = 0): Recipe => ({
  finger,
  impression,
  condition,
  draw,
});

function uncertaintyRecipes({ design, prints }: Study, { templates, draws }: UncertaintyShard): [Recipe, Recipe][] {
  const total = design.uncertainty!.templates;
  // The paper takes both impressions of each synthetic finger, however many more could be made.
  const samples = samplesOf(impressionCounts(prints).slice(0, prints.synthetic ? Math.ceil(total / 2) : total));
  const conditions = PERTURBATION_KINDS.map((kind) => realisticCondition(design, kind));
  return range(...templates).flatMap((at) => {
    const sample = samples[at]!;
    const probes = [
      recipe(sample, UNPERTURBED),
      recipe(samples[(at + 1) % total]!, UNPERTURBED),
      ...conditions.flatMap((condition) => range(1, draws + 1).map((draw) => recipe(sample, condition, draw))),
    ];
    return probes.map((probe): [Recipe, Recipe] => [recipe(sample), probe]);
  });
}

function accuracyRecipes({ design, prints }: Study, shard: AccuracyShard): [Recipe, Recipe][] {
  const { genuine, impostor } = accuracyPairs(prints, design.accuracy!);
  const pairs = [...genuine(...shard.genuine), ...impostor(...shard.impostor)];
  return accuracyConditions(design)
    .filter(({ name }) => shard.conditions.includes(name))
    .flatMap((condition) =>
      pairs.map(([reference, probe]): [Recipe, Recipe] => [recipe(reference), recipe(probe, condition)]),
    );
}

/** A shard's comparisons, in the order in which `reduceShard` takes their scores. */
export function recipesOf(study: Study, shard: Shard): [Recipe, Recipe][] {
  return shard.experiment === "uncertainty" ? uncertaintyRecipes(study, shard) : accuracyRecipes(study, shard);
}
