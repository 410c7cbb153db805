import { farOf, frrOf } from "@/lib/scores/measure";
import { indexTables } from "@/lib/scores/score-index";
import { summarise } from "@/lib/scores/summarise";
import { type Comparison, tableOf } from "@/lib/scores/table-of";
import type { BoundedRate } from "@/lib/stats/types";
import { methodOf } from "../method-of";
import type { Plan } from "../plan";
import { type Completeness, isMatedGap } from "./completeness";
import type { ScoreReview } from "./review-scores";

/** No file can number an attempt 0, so a stand-in joins its transaction without clashing with a real row. */
const STAND_IN = 0;

export function unloggedMatches({ summary }: ScoreReview): ScoreReview["summary"]["leftOutMatches"] {
  return summary.leftOutMatches.filter(({ reason }) => reason === "unlogged");
}

/** A rate as it would be if every missing comparison had gone wrong, and every unlogged match were real. */
export function worstCase(name: "far" | "frr", scores: ScoreReview, { gaps }: Completeness, plan: Plan): BoundedRate {
  const { index, link, selection } = scores;
  const match = index.values === "decision" ? 1 : plan.threshold;
  function* standIns(): Iterable<Comparison> {
    for (const gap of gaps) {
      const comparison = {
        probe: { ...gap.probe, attempt: STAND_IN },
        reference: gap.reference,
        score: isMatedGap(gap) ? NaN : match,
      };
      for (let row = 0; row < gap.missing; row++) yield comparison;
    }
    for (const { probe, reference } of unloggedMatches(scores)) {
      yield {
        probe: { ...index.probes[probe]!, attempt: STAND_IN },
        reference: index.instances[reference]!,
        score: match,
      };
    }
  }
  const table = tableOf("stand-ins", standIns(), index.values);
  try {
    const joint = indexTables([...scores.tables, table], {
      ...link.naming,
      probe: (probe) => (probe.attempt === STAND_IN ? probe : link.naming.probe(probe)),
    });
    const summary = summarise(joint, { ...selection, always: ({ attempt }) => attempt === STAND_IN }, plan);
    return (name === "far" ? farOf : frrOf)(joint, summary, methodOf(plan));
  } finally {
    table.close();
  }
}
