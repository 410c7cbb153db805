import type { MatcherLabel } from "@/lib/whitebox/matchers/matcher";
import { accuracyOf } from "./accuracy";
import type { Design } from "./design";
import { notesOf } from "./notes";
import { capacityOf, impressionCounts } from "./pairing";
import type { ShardResult } from "./reduce-shard";
import type { MatcherResults, StudyResults } from "./results";
import { shardsOf } from "./shards";
import type { Study } from "./study";
import { uncertaintyOf } from "./uncertainty";

export interface MatcherRun {
  matcher: MatcherLabel;
  /** One for each of `shardsOf(design)`, in its order. */
  results: ShardResult[];
}

function matcherResults(design: Design, fingers: number, { matcher, results }: MatcherRun): MatcherResults {
  if (results.length !== shardsOf(design).length) throw new Error("A matcher needs one result for each shard");
  const uncertainty = results.filter((result) => result.experiment === "uncertainty");
  const accuracy = results.filter((result) => result.experiment === "accuracy");
  // Were the other experiment's scores counted too, u would depend on whether it ran.
  const scale = design.uncertainty ? uncertainty : accuracy;
  const bounds = { low: Math.min(...scale.map(({ low }) => low)), high: Math.max(...scale.map(({ high }) => high)) };
  const conditions = accuracy.flatMap((result) => result.conditions);
  return {
    id: matcher.id,
    name: matcher.name,
    notes: [...matcher.notes, ...(bounds.low === bounds.high ? ["It gave every pair the same score."] : [])],
    bounds,
    uncertainty: design.uncertainty && uncertaintyOf(uncertainty, bounds),
    accuracy: design.accuracy && accuracyOf(conditions, design, bounds, fingers),
  };
}

/** Matchers do not affect each other, so one that comes later can be combined alone and added to `matchers`. */
export function combine(study: Study, runs: MatcherRun[]): StudyResults {
  const { design, prints, model } = study;
  const capacity = capacityOf(impressionCounts(prints));
  return {
    design,
    prints: { synthetic: prints.synthetic, name: prints.name, fingers: prints.fingers, templates: capacity.templates },
    model: { name: model.name },
    matchers: runs.map((run) => matcherResults(design, capacity.pairedFingers, run)),
    notes: notesOf(study),
  };
}
