import { isMatedGap } from "../counting/completeness";
import { foundInRows, probeRow } from "./found";
import type { Rule } from "./rule";

/** Without a log, FRR comes from the scores, and leaving out a low mated score would hide a false reject. */
export const missingMatedScores: Rule = {
  code: "missing-mated-scores",
  level: "violation",
  clause: "5.2.2.2",
  title: "Probes without a mated score",
  area: "scores",
  check: ({ completeness }) =>
    foundInRows(
      completeness.gaps
        .filter(isMatedGap)
        .map(({ probe }) => probeRow(probe, "Lacks a score against its own reference")),
      "probe",
      (probes) =>
        `The mated comparison is missing for ${probes}. An FRR claim stands only if it would with each counted as a rejection.`,
    ),
};
