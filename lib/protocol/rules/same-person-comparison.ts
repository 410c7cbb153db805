import { plural } from "@/lib/formats/numbers";
import { rowsLeftOut } from "@/lib/scores/summarise";
import { leftOutRows, type ScoreEvidence } from "./found";
import type { Rule } from "./rule";

export const samePersonComparison: Rule<ScoreEvidence> = {
  code: "same-person-comparison",
  level: "note",
  clause: "6.1.4",
  title: "Comparisons within one person",
  area: "scores",
  check({ scores: { index, summary } }) {
    const byProbe = summary.leftOut["same-person"];
    return (
      byProbe.size > 0 && {
        message: `Different instances of one person are never compared, which left out ${plural(rowsLeftOut(byProbe), "score")}.`,
        rows: leftOutRows(index, byProbe),
      }
    );
  },
};
