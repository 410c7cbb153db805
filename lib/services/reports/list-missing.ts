import { uniqBy } from "es-toolkit";
import { ServiceError } from "@/lib/platform/errors";
import { isAutomatic } from "@/lib/protocol/campaign";
import { type Missing, missingForReport } from "@/lib/report/missing";
import type { ReportInput } from "@/lib/report/model";
import { type Draft, freshReport } from "./load-draft";

export interface Lack extends Omit<Missing, "where"> {
  where: Missing["where"] | "log";
}

/** The records that the lab can put right. In the others, such as an amendment or a file's name, the mark stays. */
const MENDABLE: Partial<Record<string, [what: string, where: Lack["where"]]>> = {
  narrative: ["the narrative", "narrative"],
  plan: ["the plan or the Target of Evaluation", "toe"],
  devices: ["a device unit", "toe"],
  crew: ["a crew member's code or details", "crew"],
  justifications: ["a justification", "findings"],
  exclusions: ["an exclusion", "log"],
  observations: ["an observation", "log"],
};

function namesIn(report: ReportInput, namedAt: string[][]): Lack[] {
  const lacks = namedAt.flatMap(([part, at]): Lack[] => {
    const place = MENDABLE[part!];
    if (!place || (part === "observations" && isAutomatic(report.observations[Number(at)]!.kind))) return [];
    return [{ what: `Take a subject's name or contact out of ${place[0]}`, where: place[1], blocks: true }];
  });
  return uniqBy(lacks, ({ what }) => what);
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
