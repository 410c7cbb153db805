import type { Finding } from "@/lib/protocol/evaluation";
import { crewHref, logHref } from "../../_components/links";

export interface Cause {
  label: string;
  href: string;
}

/** The pages on which a finding's cause can be seen or mended. */
export function causesOf(campaignId: string, { code, area, subjects, rows }: Finding, hasLog: boolean): Cause[] {
  const page = (label: string, path: string): Cause => ({ label, href: `/campaigns/${campaignId}/${path}` });
  const toe = page("Target of Evaluation", "toe");
  const planner = page("Planner", "planner");
  const observations = page("Observations", "log#observations");
  const waiting = page("Rows without subjects", "log/waiting");
  const inLog = hasLog &&
    subjects.length > 0 && { label: "Device log", href: logHref(campaignId, { subject: subjects }) };

  const particular: Record<string, (Cause | false)[]> = {
    "build-differs": [inLog, toe],
    "crew-below-profile": [planner, page("Crew", "crew")],
    "crew-too-small": [planner, page("Crew", "crew")],
    "evaluator-stepped-in": [observations],
    "excluded-transactions": [page("Exclusions", "log#exclusions")],
    "no-disengagement": [inLog, observations, toe],
    "not-recorded": [toe],
    "online-offline-mismatch": [page("Online beside offline", "results/checks"), inLog, page("Imports", "imports")],
    "rows-assigned": [waiting, inLog],
    "rows-placed": [waiting],
    "rows-set-aside": [waiting],
    "rows-waiting": [waiting],
    "selfie-stick": [toe, rows.length > 0 && observations],
    "steps-unlogged": [page("Imports", "imports"), waiting],
    "vendor-data": [page("Third-party checks", "results/checks")],
    "unknown-subject": [inLog, page("Crew", "crew")],
  };
  const usual: Record<Finding["area"], (Cause | false)[]> = {
    plan: [page("Plan", "plan"), inLog],
    crew: [
      subjects.length > 0
        ? { label: "Crew", href: crewHref(campaignId, subjects) }
        : page("Composition", "composition"),
    ],
    log: [inLog || page("Imports", "imports")],
    scores: [inLog, page("Imports", "imports")],
  };
  return (particular[code] ?? usual[area]).filter((cause) => cause !== false);
}
