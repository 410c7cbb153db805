import { omit } from "es-toolkit";
import type { Progress } from "@/lib/formats/source";
import type { ScoreTable } from "@/lib/scores/table";
import { rateOf } from "@/lib/stats/rate";
import type { JudgedRate } from "@/lib/stats/types";
import { breakDown } from "./breakdown/break-down";
import { ifPutBack } from "./breakdown/wording";
import type { Campaign } from "./campaign";
import { distributionsOf } from "./composition";
import { countedAttempts, ftarOf, fterOf, logAccount, timesOf } from "./counting/log-rates";
import { measureLogScores } from "./counting/on-device";
import { scoreAccount } from "./counting/review-scores";
import { timeSpreadOf } from "./counting/time-spread";
import { progressOf, summariseCrew } from "./crew-summary";
import { type Evaluation, METHOD_VERSION } from "./evaluation";
import { type Evidence, gatherEvidence } from "./evidence";
import { judgeClaim } from "./hold-back";
import { methodOf } from "./method-of";
import { periodOf } from "./period";
import { planRecruiting } from "./recruiting";
import * as rules from "./rules/all";
import { applyRules } from "./rules/rule";
import { spacingOf } from "./spacing";
import { judgeFar } from "./third-party/judge-far";
import { onlineOfflineOf } from "./third-party/online-offline";
import { checkAttestations } from "./third-party/check-attestations";
import { gatherVendorEvidence } from "./third-party/stage-two";
import { isLowClaim } from "./third-party/stages";

type Results = Pick<Evaluation, "far" | "frr" | "ftar" | "twoStage">;

function resultsOf(evidence: Evidence, vendor: Evidence | null): Results {
  return {
    ...judgeFar(evidence, vendor),
    frr: judgeClaim("frr", evidence),
    ftar: ftarOf(evidence.log, evidence.plan),
  };
}

function noteExclusions(rate: JudgedRate, putBack: JudgedRate | undefined): JudgedRate {
  return { ...rate, reasons: [...rate.reasons, ...ifPutBack(rate.verdict, putBack?.verdict)] };
}

/** The standard, applied to a campaign. It reads no clock and no database. Refuses inputs that contradict each other. */
export function evaluate(
  campaign: Campaign,
  tables: ScoreTable[],
  onProgress?: Progress,
  vendorTables: ScoreTable[] = [],
): Evaluation {
  const evidence = gatherEvidence(campaign, tables, onProgress);
  const { plan, log, scores, consistency, expected, farOnDevice } = evidence;
  const hasVendorData = vendorTables.length > 0;
  const vendor = hasVendorData && isLowClaim(plan.claims.far) ? gatherVendorEvidence(campaign, vendorTables) : null;
  const { far, frr, ftar, twoStage } = resultsOf(evidence, vendor);
  const hasExclusions = log.transactions.some(({ leftOut }) => leftOut === "excluded");
  const putBack = hasExclusions ? gatherEvidence({ ...campaign, exclusions: [] }, tables) : null;
  const withExcluded = putBack && omit(resultsOf(putBack, vendor), ["twoStage"]);
  const { summary, curves } = evidence.hasScores ? scores : measureLogScores(log, plan);
  const breakdowns = breakDown(evidence, putBack);
  const fter = fterOf(log);
  const enrolments = log.transactions.filter(({ kind, leftOut }) => kind === "enrol" && !leftOut);

  return {
    methodVersion: METHOD_VERSION,
    synthetic: campaign.synthetic,
    method: methodOf(plan),
    far: noteExclusions(far, withExcluded?.far),
    frr: noteExclusions(frr, withExcluded?.frr),
    fmr: summary.fmr,
    fnmr: summary.fnmr,
    fter,
    ftar,
    gfrr: fter.rate === null || frr.rate === null ? null : fter.rate + (1 - fter.rate) * frr.rate,
    gfar: fter.rate === null || far.rate === null ? null : far.rate * (1 - fter.rate) ** 2,
    farOnDevice: farOnDevice.trials > 0 ? farOnDevice : null,
    withExcluded,
    mismatches: consistency && rateOf(consistency.mismatches.length, consistency.checked),
    onlineOffline: onlineOfflineOf(evidence),
    twoStage,
    selfAttestation: checkAttestations(evidence, putBack),
    times: {
      enrolment: timesOf(enrolments.flatMap(({ withinLimit }) => withinLimit)),
      verification: timesOf(countedAttempts(log)),
    },
    timeSpread: timeSpreadOf(log, plan),
    spacing: spacingOf(log, evidence.sameDay),
    period: periodOf(log, plan),
    breakdowns,
    crew: summariseCrew(evidence),
    recruiting: { ...planRecruiting(expected, plan), distributions: distributionsOf(expected, plan) },
    progress: progressOf(evidence),
    rows: { log: logAccount(log), scores: scoreAccount(scores) },
    findings: applyRules(
      Object.values(rules),
      { ...evidence, hasVendorData, twoStage, breakdowns },
      campaign.justifications,
    ),
    ...curves,
  };
}
