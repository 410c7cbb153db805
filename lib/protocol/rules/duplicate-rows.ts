import { plural } from "@/lib/formats/numbers";
import { rowsLeftOut } from "@/lib/scores/summarise";
import { attemptRow, leftOutRows, type ScoreEvidence } from "./found";
import type { Rule } from "./rule";

export const duplicateRows: Rule<ScoreEvidence> = {
  code: "duplicate-rows",
  level: "note",
  clause: null,
  title: "Duplicate rows",
  area: "log",
  check({ scores: { index, summary }, log }) {
    const inLog = log?.duplicates ?? [];
    const count = inLog.length + rowsLeftOut(summary.leftOut.duplicate);
    return (
      count > 0 && {
        message: `Identical rows were counted once, which left out ${plural(count, "row")}.`,
        rows: [
          ...inLog.map((attempt) => attemptRow(attempt, "Repeats an earlier row")),
          ...leftOutRows(index, summary.leftOut.duplicate),
        ],
      }
    );
  },
};
