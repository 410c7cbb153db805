import { isSample } from "@/lib/formats/comparison";
import { plural } from "@/lib/formats/numbers";
import { rowsLeftOut } from "@/lib/scores/summarise";
import { leftOutRows } from "./found";
import type { Rule } from "./rule";

const UNKNOWN_SAMPLES = " Some name a sample id that the log lacks, or gives to more than one instance.";

export const unloggedComparison: Rule = {
  code: "unlogged-comparison",
  level: "violation",
  clause: "5.2.2.2",
  title: "Scores that the log cannot account for",
  area: "scores",
  check: ({
    scores: {
      index,
      summary: { leftOut },
    },
  }) =>
    leftOut.unlogged.size > 0 && {
      message: `The log has no decided probe, or no enrolled reference, for ${plural(rowsLeftOut(leftOut.unlogged), "score")}. They are left out, so that they cannot dilute FAR.${index.instances.some(isSample) ? UNKNOWN_SAMPLES : ""}`,
      rows: leftOutRows(index, leftOut.unlogged),
    },
};
