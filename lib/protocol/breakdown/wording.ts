import { formatClaim, formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import { atMost } from "@/lib/stats/tolerance";
import type { Rate, Verdict } from "@/lib/stats/types";
import { type Attribute, ATTRIBUTE_LABELS } from "../attributes";
import {
  type Breakdowns,
  type Factor,
  FEWEST_ERRING,
  FEWEST_SHOWN,
  type GroupLimit,
  type GroupRateName,
  type JudgedGroup,
  type Slip,
  SMALL_BELOW,
  type WorstGroup,
} from "./types";

export const FACTOR_LABELS: Record<Factor | Attribute, string> = {
  ...ATTRIBUTE_LABELS,
  instance: "Instance",
  device: "Device unit",
  condition: "Condition",
  visit: "Visit",
  daysSinceEnrolment: "Days since enrolment",
};

/** A serial number and an instance keep their spelling. */
export function groupLabel(by: Factor | Attribute, group: string): string {
  return by === "device" || by === "instance" ? group : group.replace(/^./, (first) => first.toUpperCase());
}

export const formatRatio = (ratio: number | null): string => (ratio === null ? "–" : ratio.toFixed(1));

const ERRORS: Record<GroupRateName, string> = {
  frr: "are rejected",
  far: "are falsely accepted",
  ftar: "fail to be acquired",
  fter: "fail to enrol",
};

function whoOf({ by, group }: WorstGroup): string {
  const band = group.replace(/\s*\+$/, " and over").replace(/\s*[-–]\s*/, " to ");
  if (by === "age" && /^\d/.test(group)) return `People aged ${band}`;
  if (by === "visit") return `People at visit ${band}`;
  if (by === "daysSinceEnrolment") return `People tested ${band} days after enrolment`;
  if (by === "device") return `People on unit ${group}`;
  if (by === "instance") return `Probes of the instance ${group}`;
  return `People with ${FACTOR_LABELS[by].toLowerCase()} “${group}”`;
}

const withCounts = ({ rate, errors, trials }: Rate): string =>
  `${formatPercent(rate)} (${formatCount(errors)} of ${formatCount(trials)})`;

function describeWorst(worst: WorstGroup): string {
  return `${whoOf(worst)} ${ERRORS[worst.name]} ${formatRatio(worst.ratio)} times as often as the crew as a whole.`;
}

export function describeEvidence(worst: WorstGroup): string {
  return `${worst.name.toUpperCase()} ${withCounts(worst)} against ${withCounts(worst.whole)}, with errors from ${formatCount(worst.peopleWithErrors)} of its ${plural(worst.people, "person", "people")}.`;
}

/** A group that does not stand out is given as a figure, and not as a statement about its people. */
export function summariseWorst(worst: WorstGroup): string {
  const { by, group, ratio, standsOut } = worst;
  const lead = standsOut
    ? describeWorst(worst)
    : `${FACTOR_LABELS[by]}: ${groupLabel(by, group)}, at ${formatRatio(ratio)} times the whole, which is slight or may be chance.`;
  return `${lead} ${describeEvidence(worst)}`;
}

export function headlineOf({ factors, worst }: Breakdowns): string {
  if (factors.length === 0) return "The records give no groups to compare.";
  const first = worst.find(({ standsOut }) => standsOut);
  return first ? describeWorst(first) : "No group stands out from the crew as a whole.";
}

export function chanceWarning({ factors }: Breakdowns): string {
  const groups = factors.flatMap(({ groups }) => groups).length;
  return `Among ${plural(groups, "group")}, some will look bad by chance alone. Take a difference as a lead to follow up, and its absence as no proof of equality.`;
}

export function groupMethod(confidence: number): string[] {
  return [
    `Each bound is one-sided at ${formatClaim(confidence)}: the higher of the Rule of 3 floor and the clustered bound, which allows for errors that gather on a few people. No bootstrap is run, except where a limit is judged.`,
    "FAR goes by the group of the probe, against the references of the whole crew.",
    `A group of fewer than ${SMALL_BELOW} people is marked as small. It is never named as the worst, and nor is one whose errors come from fewer than ${FEWEST_ERRING} people.`,
    `Groups of a personal attribute with fewer than ${FEWEST_SHOWN} people are pooled, so that no result is one person's.`,
  ];
}

export function judgedName({ attribute, group }: JudgedGroup): string {
  return `${FACTOR_LABELS[attribute]}: ${groupLabel(attribute, group)}`;
}

/** A verdict that rests on exclusions says so. */
export function ifPutBack(verdict?: Verdict, putBack?: Verdict | null): string[] {
  return putBack && putBack !== verdict
    ? [`With the excluded transactions put back, the verdict would be "${putBack.replace("-", " ")}".`]
    : [];
}

export function limitReasons({ limit, verdict, groups, heldBack, withExcluded }: GroupLimit): string[] {
  const named = (verdict: string): string =>
    groups
      .filter((group) => group.verdict === verdict)
      .map(judgedName)
      .join("; ");
  const [failed, unshown] = [named("not-supported"), named("inconclusive")];
  const reasons = [
    failed && `The observed FRR is above ${formatClaim(limit)} for ${failed}.`,
    unshown && `The data cannot show an FRR within ${formatClaim(limit)} for ${unshown}.`,
    !heldBack &&
      groups.some(
        ({ verdict, frr, badDays }) =>
          verdict === "inconclusive" && !badDays && frr?.upperBound && atMost(frr.upperBound, limit),
      ) &&
      "A group must also meet the limit with the rejected people who did not disclose theirs.",
    groups.some(({ badDays }) => badDays) &&
      "Where a group's rejections gather on the same days, it must meet the limit with the allowance for that.",
    heldBack && "The evidence for FRR is incomplete, and what is absent could belong to any group.",
  ].filter((reason): reason is string => Boolean(reason));
  const within = `The upper bound is within ${formatClaim(limit)} in each of ${plural(groups.length, "group")}.`;
  return [...(reasons.length > 0 ? reasons : [within]), ...ifPutBack(verdict, withExcluded)];
}

export function describeSlip({ kind, matchedSubject, matchedInstance, matches, transactions }: Slip): string {
  const matched = `${[matchedSubject, matchedInstance].filter(Boolean).join(", ")} in ${formatCount(matches)} of ${plural(transactions, "transaction")}`;
  if (kind === "same-person") return `Matches ${matched}, and the other way round. They may be one person.`;
  return `Fails its own reference and matches ${matched}. The ${kind === "wrong-person" ? "codes" : "instances"} may be swapped.`;
}
