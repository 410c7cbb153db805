import { chunk, clamp, range, sumBy } from "es-toolkit";
import { PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import { accuracyConditions } from "./conditions";
import type { AccuracySize, Design, UncertaintySize } from "./design";
import { impostorsToKeep } from "./tar-interval";

/** From the first, up to but without the second. */
type Stretch = [number, number];

/** For each template: against its copy, against the next template, then `draws` of each kind of perturbation. */
export interface UncertaintyShard {
  experiment: "uncertainty";
  comparisons: number;
  templates: Stretch;
  draws: number;
}

/** For each condition: a stretch of the genuine pairs, then one of the impostor pairs. */
export interface AccuracyShard {
  experiment: "accuracy";
  comparisons: number;
  conditions: string[];
  genuine: Stretch;
  impostor: Stretch;
  /** How many of the highest impostor scores the threshold and its interval can need. */
  keep: number;
}

/** One call of a matcher. Plain JSON. */
export type Shard = UncertaintyShard | AccuracyShard;

export const lengthOf = ([from, to]: Stretch): number => to - from;

export const comparisonsPerTemplate = (draws: number): number => 2 + PERTURBATION_KINDS.length * draws;

/** Large enough to pay for starting a program, and small enough for a small experiment to keep many cores busy. */
const shardSize = (comparisons: number, most: number): number => clamp(comparisons / 16, 1000, most);

function stretch(count: number, parts: number, part: number): Stretch {
  return [Math.floor((count * part) / parts), Math.floor((count * (part + 1)) / parts)];
}

function uncertaintyShards({ templates, draws }: UncertaintySize): Shard[] {
  const each = comparisonsPerTemplate(draws);
  // Every comparison here brings a template of its own, which is what takes memory.
  const parts = Math.ceil(templates / Math.ceil(shardSize(templates * each, 10_000) / each));
  return range(parts)
    .map((part) => stretch(templates, parts, part))
    .map((own) => ({ experiment: "uncertainty", comparisons: lengthOf(own) * each, templates: own, draws }));
}

function accuracyShards(design: Design, size: AccuracySize): Shard[] {
  const names = accuracyConditions(design).map(({ name }) => name);
  const each = size.genuine + size.impostor;
  const most = shardSize(each * names.length, 30_000);
  const parts = Math.ceil(each / most);
  const keep = impostorsToKeep(size);
  return chunk(names, Math.max(1, Math.floor(most / each))).flatMap((conditions) =>
    range(parts).map((part): Shard => {
      const [genuine, impostor] = [stretch(size.genuine, parts, part), stretch(size.impostor, parts, part)];
      const comparisons = conditions.length * (lengthOf(genuine) + lengthOf(impostor));
      return { experiment: "accuracy", comparisons, conditions, genuine, impostor, keep };
    }),
  );
}

/** The work of a fitted design. It depends on nothing else, so neither threads nor matchers can change a result. */
export function shardsOf(design: Design): Shard[] {
  return [
    ...(design.uncertainty ? uncertaintyShards(design.uncertainty) : []),
    ...(design.accuracy ? accuracyShards(design, design.accuracy) : []),
  ];
}

/** What one matcher has to do. */
export function comparisonsOf(design: Design): number {
  return sumBy(shardsOf(design), ({ comparisons }) => comparisons);
}
