import { uniq, without } from "es-toolkit";
import { ServiceError } from "@/lib/platform/errors";
import { isAutomatic } from "@/lib/protocol/campaign";
import { type Missing, missingForReport } from "@/lib/report/missing";
import type { ReportInput } from "@/lib/report/model";
import { type Draft, freshReport } from "./load-draft";

export interface Lack extends Omit<Missing, "where"> {
  where: Missing["where"] | "log";
}

const PLACES: Partial<Record<string, [what: string, where: Lack["where"]]>> = {
  narrative: ["the narrative", "narrative"],
  plan: ["the plan or the Target of Evaluation", "toe"],
  devices: ["a device unit", "toe"],
  crew: ["a crew member's code or details", "crew"],
  justifications: ["a justification", "findings"],
  exclusions: ["an exclusion", "log"],
  clockOffsets: ["the reason for a clock offset", "log"],
  rowDecisions: ["a decision on log rows", "log"],
  observations: ["an observation", "log"],
  inputs: ["the name of an imported log: withdraw it, and import it under another", "imports"],
  evaluation: ["the ids in an imported file: withdraw it, and import it with codes", "imports"],
};

/** In what cannot be put right, such as an amendment, the mark stays. A log's rows carry its name into the bundle. */
function canBeMended({ observations, inputs }: ReportInput, [part, at]: string[]): boolean {
  if (part === "observations") return !isAutomatic(observations[Number(at)]!.kind);
  if (part === "inputs") return inputs[Number(at)]!.kind === "log" && !inputs[Number(at)]!.withdrawn;
  return part! in PLACES;
}

function namesIn(report: ReportInput, namedAt: string[][]): Lack[] {
  const parts = uniq(namedAt.filter((path) => canBeMended(report, path)).map(([part]) => part!));
  // The results quote the records, so they are blamed only where no record is.
  return (parts.length > 1 ? without(parts, "evaluation") : parts).map((part) => {
    const [what, where] = PLACES[part]!;
    return { what: `Take a subject's name or contact out of ${what}`, where, blocks: true };
  });
}

export function listMissing(draft: Draft): Lack[] {
  const report = freshReport(draft);
  return [...namesIn(report, draft.namedAt), ...missingForReport(report)];
}

/** Stale results are refused too. */
export function refuseIncomplete(draft: Draft): void {
  const blocking = listMissing(draft).filter(({ blocks }) => blocks);
  if (blocking.length > 0)
    throw new ServiceError(
      "conflict",
      `The report is not complete. ${blocking.map(({ what }) => `${what}.`).join(" ")}`,
    );
}
