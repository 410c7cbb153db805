import { groupInto } from "@/lib/formats/group-into";
import type { Evidence } from "../evidence";
import { methodOf } from "../method-of";
import { judgeGroups } from "./group-limit";
import { groupingBy, isUniform } from "./group-of";
import { type Context, groupRateOf, totalOf } from "./group-rate";
import { mostErrorsOf } from "./most-errors";
import { poolGroups } from "./pool";
import { slipsOf } from "./slips";
import { type AllTrials, trialsOf } from "./trials";
import {
  type Breakdown,
  type Breakdowns,
  type Factor,
  FACTORS,
  FEWEST_SHOWN,
  GROUP_RATES,
  isSmall,
  PERSONAL,
  TIMES,
} from "./types";
import { worstGroup } from "./worst";

const isOneOf = (factors: readonly Factor[], factor: Factor): boolean => factors.includes(factor);

function breakdownBy(by: Factor, evidence: Evidence, all: AllTrials, context: Context): Breakdown[] {
  if (isUniform(by, evidence)) return [];
  const groupOf = groupingBy(by, evidence);
  const names = isOneOf(TIMES, by) ? (["frr"] as const) : GROUP_RATES.filter((name) => all[name].length > 0);
  const grouped = names.map((name) => ({ name, trials: groupInto(all[name], groupOf) }));
  const labels = new Set(grouped.flatMap(({ trials }) => [...trials.keys()]));
  if (labels.size < 2) return [];

  const people = new Map([...labels].map((label) => [label, new Set<string>()]));
  for (const { trials } of grouped) {
    for (const [label, own] of trials) for (const { subject } of own) if (subject) people.get(label)!.add(subject);
  }
  const fewest = isOneOf(PERSONAL, by) ? FEWEST_SHOWN : 0;
  const pools = poolGroups(people, fewest);
  // Where the attribute is recorded for only one or two people, no pool can hide them.
  if (pools.length < 2 || pools.some((pool) => pool.kind === "pooled" && pool.people < fewest)) return [];
  const groups = pools.map(({ members, ...pool }) => ({
    ...pool,
    small: isSmall(pool),
    rates: Object.fromEntries(
      grouped.map(({ name, trials }) => [
        name,
        groupRateOf(
          name,
          members.flatMap((member) => trials.get(member) ?? []),
          context,
        ),
      ]),
    ),
  }));
  return [{ by, groups }];
}

/** Who fails, and when. FAR goes by the group of the probe, whoever the reference is. `putBack` has no exclusions. */
export function breakDown(evidence: Evidence, putBack: Evidence | null): Breakdowns {
  const all = trialsOf(evidence);
  const whole = { frr: totalOf(all.frr), far: totalOf(all.far), ftar: totalOf(all.ftar), fter: totalOf(all.fter) };
  const unbounded = (["far", "frr"] as const).filter((name) => evidence[name].upperBound === null);
  const context = { method: methodOf(evidence.plan), tally: all.tally, whole, unbounded };
  const factors = FACTORS.flatMap((by) => breakdownBy(by, evidence, all, context));
  return {
    whole,
    factors,
    worst: GROUP_RATES.flatMap((name) => worstGroup(name, factors, all[name], context)),
    limit: judgeGroups(evidence, all.frr, putBack),
    mostErrors: mostErrorsOf(all, !unbounded.includes("far")),
    slips: slipsOf(evidence.scores),
  };
}
