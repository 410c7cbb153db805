import { hash } from "node:crypto";
import { mapValues, once } from "es-toolkit";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import { platform } from "@/lib/platform/platform";
import { localDate } from "@/lib/protocol/local-date";
import type { ReportInput } from "@/lib/report/model";
import { loadAnnex } from "@/lib/services/annex/records";
import type { CampaignInputs } from "@/lib/services/evaluations/campaign-inputs";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { loadNameFinder } from "@/lib/services/names/load-names";
import { redactNames } from "@/lib/services/names/redact-names";
import { loadNarrative, loadParticulars } from "./load-particulars";

/** A campaign's report as it would be now. */
export interface Draft {
  /** Null while the results are out of date. A mark stands in place of any crew member's name. */
  report: ReportInput | null;
  /** Where there were names. */
  namedAt: string[][];
  inputs: CampaignInputs;
  /** It rises with each change to the narrative or the annex. */
  narrativeVersion: number;
  /** A digest of each part, under the words by which a page calls it. */
  digests(): Record<string, string>;
}

export const LAB_PART = "the lab's details";
export const SOFTWARE_PART = "the software's version";
export const RESULTS_PART = "the results";

/** Call it under the campaign's lock or through `inSnapshot`, so that all parts are of one moment. */
export async function loadDraft(tx: Database, campaignId: string): Promise<Draft> {
  const inputs = await loadInputs(tx, campaignId);
  const { evaluation, stale } = await loadEvaluation(tx, campaignId);
  const { lab, ...particulars } = await loadParticulars(tx, campaignId);
  const { softwareVersion } = platform();
  const { redacted, paths } = redactNames(
    { ...inputs.records, ...particulars, evaluation: stale ? null : evaluation },
    await loadNameFinder(tx, campaignId),
  );

  const { plan, crew, justifications, narrative, annex, inputs: files, evaluation: results, ...rest } = redacted;
  const parts = {
    "the plan": plan,
    "the crew": crew,
    "the justifications": justifications,
    "the test's records": rest,
    "the imports": files,
    "the narrative": narrative,
    "the annex": annex,
    [LAB_PART]: lab,
    [SOFTWARE_PART]: softwareVersion,
    ...(results && { [RESULTS_PART]: results }),
  };
  const date = localDate(Date.now(), inputs.records.plan.timeZone);
  return {
    report: results && { ...redacted, evaluation: results, lab, issue: null, softwareVersion, date },
    namedAt: paths,
    inputs,
    narrativeVersion: (await loadNarrative(tx, campaignId)).version + (await loadAnnex(tx, campaignId)).version,
    digests: once(() => mapValues(parts, (part) => hash("sha256", JSON.stringify(part)))),
  };
}

export function freshReport({ report }: Draft): ReportInput {
  if (report) return report;
  throw new ServiceError("conflict", "The results are out of date. Try again once they have been refreshed.");
}
