import { pick } from "es-toolkit";
import { bootstrapFloor } from "@/lib/stats/bootstrap-summary";
import type { JudgedRate } from "@/lib/stats/types";
import { changedFields } from "./amendment";
import type { Amendment } from "./campaign";
import type { Evaluation } from "./evaluation";
import type { Plan } from "./plan";

export interface Evaluated {
  plan: Plan;
  evaluation: Evaluation;
}

const SHOWN = ["synthetic", "far", "frr", "fter", "ftar", "fmr", "fnmr", "eer", "fnmrAtFmr", "times"] as const;

export interface ComparedCampaign extends Pick<Evaluation, (typeof SHOWN)[number]> {
  name: string;
  people: number;
  /** The titles of those that stand. */
  violations: string[];
}

/** Which campaign has the lower rate. `unknown` is for a rate without bounds. */
export type Lower = "first" | "second" | "neither" | "unknown";

export interface CampaignComparison {
  campaigns: [ComparedCampaign, ComparedCampaign];
  lower: Record<"far" | "frr", Lower>;
  /** `from` is the first campaign's value, and `to` the second's. */
  planDifferences: Amendment["changes"];
}

function summarise({ plan, evaluation }: Evaluated): ComparedCampaign {
  return {
    name: plan.name,
    people: evaluation.crew.tested ? evaluation.crew.people : 0,
    violations: evaluation.findings.filter(({ level }) => level === "violation").map(({ title }) => title),
    ...pick(evaluation, SHOWN),
  };
}

/** Two campaigns may share people, so their difference has no known variance. Intervals that do not meet need none. */
function lowerOf(name: "far" | "frr", first: Evaluation, second: Evaluation): Lower {
  const isBounded = ({ upperBound, distribution }: JudgedRate): boolean => upperBound !== null && distribution !== null;
  if (!isBounded(first[name]) || !isBounded(second[name])) return "unknown";
  const isBelow = (one: Evaluation, other: Evaluation): boolean =>
    one[name].upperBound! < bootstrapFloor(other[name].distribution!, other.method.confidence);
  return isBelow(first, second) ? "first" : isBelow(second, first) ? "second" : "neither";
}

export function compareCampaigns(first: Evaluated, second: Evaluated): CampaignComparison {
  return {
    campaigns: [summarise(first), summarise(second)],
    lower: {
      far: lowerOf("far", first.evaluation, second.evaluation),
      frr: lowerOf("frr", first.evaluation, second.evaluation),
    },
    planDifferences: changedFields(first.plan, second.plan),
  };
}
