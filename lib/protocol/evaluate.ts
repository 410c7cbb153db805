import type { Progress } from "@/lib/formats/source";
import type { ScoreTable } from "@/lib/scores/table";
import { analyse } from "./analyse";
import type { Evaluation } from "./evaluation";
import { methodOf } from "./method-of";
import type { Plan } from "./plan";

export function evaluate({ plan }: { plan: Plan }, tables: ScoreTable[], onProgress?: Progress): Evaluation {
  const analysis = analyse(tables, { ...plan, method: methodOf(plan) }, onProgress);
  const { read, used, ...reasons } = analysis.rows;
  const labels = {
    failed: "No score",
    samePerson: "Same person",
    duplicate: "Duplicate",
    attack: "Presentation attack",
  };
  const leftOut = (Object.keys(labels) as (keyof typeof labels)[])
    .map((reason) => ({ reason, label: labels[reason], rows: reasons[reason] }))
    .filter(({ rows }) => rows > 0);
  const { far, frr, fmr, fnmr } = analysis as Required<typeof analysis>;
  return { ...analysis, far, frr, fmr, fnmr, rows: { scores: { read, used, leftOut } } };
}
