import { groupInto } from "@/lib/formats/group-into";
import { boundFrr } from "@/lib/stats/frr";
import type { BoundedRate, Verdict } from "@/lib/stats/types";
import { verdictOf } from "@/lib/stats/verdict";
import { type Attribute, ATTRIBUTES, isNumeric } from "../attributes";
import { boundOnBadDays } from "../bad-days";
import type { Evidence } from "../evidence";
import { isIncomplete } from "../hold-back";
import { methodOf } from "../method-of";
import { byAttribute, quotaGroups } from "./group-of";
import { byPerson, matedCountsOf } from "./group-rate";
import { compareGroups } from "./pool";
import { rejections, type Trials } from "./trials";
import { FEWEST_SHOWN, type GroupLimit, type JudgedGroup, NOT_RECORDED } from "./types";

const WORST_FIRST: Verdict[] = ["not-supported", "inconclusive", "supported"];

/** Women and men, each group with a quota, and otherwise the bands of age and skin tone that have anybody. */
function judgedGroups(attribute: Attribute, present: string[], { plan }: Evidence): string[] {
  const quotas = quotaGroups(attribute, plan);
  if (attribute === "gender") {
    const unnamed = ["female", "male"].filter((gender) => !quotas.some((quota) => quota.toLowerCase() === gender));
    return [...unnamed, ...quotas];
  }
  return quotas.length > 0 || !isNumeric(attribute) ? quotas : present.filter((group) => /^\d/.test(group));
}

/** Each group's FRR against the profile's limit, by the bounds and the rule that decide a claim. */
export function judgeGroups(evidence: Evidence, trials: Trials[], putBack: Evidence | null): GroupLimit | null {
  const limit = evidence.plan.profile.groupFrrLimit;
  if (limit === null) return null;
  const heldBack = isIncomplete("frr", evidence);

  function judge(attribute: Attribute, group: string, own: Trials[], strays: Trials[][]): JudgedGroup {
    const people = byPerson(own).filter(([first]) => first!.subject !== "");
    const named = { attribute, group: group || NOT_RECORDED, people: people.length };
    // People whose group is not recorded may belong to any, and their errors with them.
    if (group === "" || people.length < FEWEST_SHOWN) return { ...named, frr: null, verdict: "inconclusive" };
    const bound = (some: Trials[][]): BoundedRate => boundFrr(some.map(matedCountsOf), methodOf(evidence.plan));
    const { errors, trials, rate, upperBound } = bound(people);
    const atWorst =
      strays.length === 0 || upperBound === null
        ? upperBound
        : Math.max(upperBound, bound([...people, ...strays]).upperBound!);
    const verdict = verdictOf(rate, heldBack ? null : atWorst, limit!);
    const judged = { ...named, frr: { errors, trials, rate, upperBound }, verdict };
    const dated = own.flatMap(({ logged }) => logged ?? []);
    return verdict === "supported" && boundOnBadDays(dated, limit!, evidence.plan) !== null
      ? { ...judged, verdict: "inconclusive", badDays: true }
      : judged;
  }

  const groups = ATTRIBUTES.flatMap((attribute) => {
    const grouped = groupInto(trials, byAttribute(attribute, evidence));
    const judged = judgedGroups(attribute, [...grouped.keys()], evidence).sort(compareGroups);
    const lacking = grouped.has("") && (judged.length > 0 || attribute === "age") ? [""] : [];
    // Whoever did not say may be in any group, so each must bear those of them who were rejected.
    const strays = byPerson(grouped.get("undisclosed") ?? []).filter((own) => own.some(({ errors }) => errors > 0));
    return [...judged, ...lacking].map((group) => judge(attribute, group, grouped.get(group) ?? [], strays));
  });
  const verdict = WORST_FIRST.find((each) => groups.some((group) => group.verdict === each))!;
  const withExcluded = putBack && judgeGroups(putBack, rejections(putBack), null)!.verdict;
  return { limit, verdict, groups, heldBack, withExcluded };
}
