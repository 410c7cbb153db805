import { facts, paragraph, statement } from "../blocks";
import type { ReportInput, Section } from "../model";
import { evidenceStatement } from "../statements";
import { describeMismatches } from "./device";
import { citeFinding } from "./findings";
import { describeTolerance, onlineOfflineBlocks } from "./online-offline";
import { attestationBlocks, twoStageBlocks } from "./third-party";

const CODES = ["online-offline-mismatch", "unlogged-comparison", "missing-comparisons", "station-log-mismatch"];

export function consistencySection(input: ReportInput): Section {
  const { findings } = input.evaluation;
  const cited = findings.filter(({ code }) => CODES.includes(code)).map((each) => citeFinding(each, findings));
  const unchecked = evidenceStatement(input);
  const compared = unchecked
    ? [statement(unchecked)]
    : [
        paragraph(
          "Offline scores stand for the device only if the two decide alike (5.2.2.2). Each decided attempt of a " +
            "counted mated transaction, and each impostor whom the device accepted, was held against its offline " +
            "score. The scores were also searched for comparisons that are missing or that the log cannot explain.",
        ),
        facts({ Mismatches: describeMismatches(input), Findings: cited.join("\n") || "None" }),
        ...onlineOfflineBlocks(input),
        ...(input.evaluation.mismatches?.errors ? [statement(describeTolerance(input))] : []),
      ];
  return {
    title: "Online and offline consistency",
    blocks: [...compared, ...twoStageBlocks(input), ...attestationBlocks(input.evaluation)],
  };
}
