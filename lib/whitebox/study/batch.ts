import { memoize } from "es-toolkit";
import type { Batch } from "@/lib/whitebox/matchers/matcher";
import { perturb } from "@/lib/whitebox/perturb/perturb";
import { quantise } from "@/lib/whitebox/perturb/quantise";
import { streamOf } from "@/lib/whitebox/random";
import type { Template } from "@/lib/whitebox/template";
import { keyOf, type Recipe, recipesOf } from "./recipes";
import type { Shard } from "./shards";
import type { Study } from "./study";

/** Makes templates in any order, each always the same. It holds on to the fingers that it has met. */
export function templateMaker({ design, prints, model }: Study): (recipe: Recipe) => Template {
  const impressionsOf = memoize((finger: number) => prints.impressionsOf(finger).map(quantise));
  return ({ finger, impression, condition, draw }) => {
    const original = impressionsOf(finger)[impression]!;
    if (!condition?.perturbation) return original;
    const uniform = streamOf(design.seed, finger, impression, draw, ...Buffer.from(condition.name));
    return perturb(original, condition.perturbation, model, uniform);
  };
}

function nameOf({ finger, impression, condition }: Recipe): string {
  return `finger ${finger + 1}, impression ${impression + 1}${condition ? `, ${condition.name}` : ""}`;
}

export function batchOf(study: Study, shard: Shard): Batch {
  const recipes: Recipe[] = [];
  const placeOf = memoize((recipe: Recipe) => recipes.push(recipe) - 1, { getCacheKey: keyOf });
  const pairs: Batch["pairs"] = recipesOf(study, shard).map(([reference, probe]) => [
    placeOf(reference),
    placeOf(probe),
  ]);
  return { templates: recipes.map(templateMaker(study)), names: recipes.map(nameOf), pairs };
}
