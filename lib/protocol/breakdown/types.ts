import type { Rate, Verdict } from "@/lib/stats/types";
import type { Attribute } from "../attributes";

export const GROUP_RATES = ["frr", "far", "ftar", "fter"] as const;
export type GroupRateName = (typeof GROUP_RATES)[number];

export const PERSONAL = ["gender", "age", "eyeColour", "ethnicity", "skinTone", "language"] as const;
const CIRCUMSTANCES = ["instance", "device", "condition"] as const;
/** Only FRR is broken down by these. */
export const TIMES = ["visit", "daysSinceEnrolment"] as const;
export const FACTORS = [...PERSONAL, ...CIRCUMSTANCES, ...TIMES];
export type Factor = (typeof FACTORS)[number];

export const NOT_RECORDED = "Not recorded";

/** No group of a personal attribute is shown with fewer people than this. */
export const FEWEST_SHOWN = 3;
/** A group of fewer people says that it is small, and is never named as the worst. */
export const SMALL_BELOW = 10;
/** Nor is a group whose errors come from fewer people than this. */
export const FEWEST_ERRING = 3;

export const isSmall = ({ people }: { people: number }): boolean => people < SMALL_BELOW;

export interface GroupRate extends Rate {
  /** Those who gave these trials, and those of them who had an error. */
  people: number;
  peopleWithErrors: number;
  /** The higher of the Rule of 3 floor and the clustered bound. Null without trials or subject ids. */
  upperBound: number | null;
  /** To the rate of the whole. Null where that is 0. */
  ratio: number | null;
}

export interface Group {
  group: string;
  /** `pooled` holds several groups that are too rare to show apart. */
  kind: "group" | "pooled" | "not-recorded";
  people: number;
  small: boolean;
  rates: Partial<Record<GroupRateName, GroupRate>>;
}

/** For each rate, the errors and trials of its groups add up to the campaign's. */
export interface Breakdown {
  by: Factor;
  groups: Group[];
}

export interface WorstGroup extends GroupRate {
  name: GroupRateName;
  by: Factor;
  group: string;
  ratio: number;
  whole: Rate;
  /** Above the whole by half or more, and by more than chance explains among this many groups. */
  standsOut: boolean;
}

export interface JudgedGroup {
  attribute: Attribute;
  group: string;
  people: number;
  /** With the profile's deciding bounds. Null for a group too rare to show, and for people in no group. */
  frr: (Rate & { upperBound: number | null }) | null;
  verdict: Verdict;
  /** Its counts would meet the limit, but not with the allowance for days that went badly. */
  badDays?: true;
}

export interface GroupLimit {
  limit: number;
  /** That of the group that fares worst. */
  verdict: Verdict;
  groups: JudgedGroup[];
  /** The evidence for FRR has a hole, so no group is supported. */
  heldBack: boolean;
  /** With the excluded transactions put back. Null if there are none. */
  withExcluded: Verdict | null;
}

export interface Culprit {
  subject: string;
  errors: number;
  trials: number;
}

export interface Culprits {
  rejected: Culprit[];
  /** False accepts, by whose probe it was, by whose reference, and by both. */
  probes: Culprit[];
  references: Culprit[];
  pairs: (Culprit & { reference: string })[];
}

/** One instance's probes, which nearly always match another instance's reference. */
export interface Slip {
  kind: "same-person" | "wrong-person" | "wrong-instance";
  subject: string;
  instance: string;
  matchedSubject: string;
  matchedInstance: string;
  matches: number;
  transactions: number;
}

export interface Breakdowns {
  whole: Record<GroupRateName, Rate>;
  /** Those with at least two groups. */
  factors: Breakdown[];
  /** For each rate, where some group is large enough to be named. */
  worst: WorstGroup[];
  limit: GroupLimit | null;
  mostErrors: Culprits;
  slips: Slip[];
}
