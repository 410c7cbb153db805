import { groupInto } from "@/lib/formats/group-into";
import type { Dependence } from "@/lib/stats/bound-rate";
import { clusteredBound } from "@/lib/stats/clopper-pearson";
import { type NonMatedCounts, nonMatedDependence } from "@/lib/stats/far";
import { type MatedCounts, matedDependence } from "@/lib/stats/frr";
import { NO_PAIRS, type PairRow } from "@/lib/stats/pairs";
import { rateOf } from "@/lib/stats/rate";
import { ruleOfThreeBound } from "@/lib/stats/rule-of-three";
import type { Method, Rate } from "@/lib/stats/types";
import type { NonMatedTrials, Tally, Trials } from "./trials";
import type { GroupRate, GroupRateName } from "./types";

export function totalOf(all: Trials[]): Rate {
  let [errors, trials] = [0, 0];
  for (const each of all) {
    errors += each.errors;
    trials += each.trials;
  }
  return rateOf(errors, trials);
}

export function byPerson<Each extends Trials>(all: Each[]): Each[][] {
  return [...groupInto(all, ({ subject }) => subject).values()];
}

export function matedCountsOf(own: Trials[]): MatedCounts {
  const { errors, trials } = totalOf(own);
  if (own.every(({ instance }) => instance === own[0]!.instance)) return { errors, transactions: [trials] };
  const instances = new Map<string, number>();
  for (const { instance, trials } of own) instances.set(instance, (instances.get(instance) ?? 0) + trials);
  return { errors, transactions: [...instances.values()] };
}

/**
 * Part of one person's transactions. Each false accept stays with its reference. The trials are shared among the
 * references as the person's are in all, which is exact for a full cross-comparison and needs no second reading.
 */
function partOf(row: PairRow, own: NonMatedTrials[], { index }: Tally): PairRow {
  let all = 0;
  for (let at = 0; at < row.trials.length; at++) all += row.trials[at]!;
  const share = totalOf(own).trials / all;
  if (share === 1) return row;
  const errors = new Int32Array(index.people.length);
  for (const { accepted } of own) for (const reference of accepted) errors[index.instances[reference]!.person]!++;
  const part = { others: row.others, trials: new Float64Array(row.others.length), errors: row.errors.slice() };
  for (let at = 0; at < row.others.length; at++) {
    part.trials[at] = share * row.trials[at]!;
    part.errors[at] = errors[row.others[at]!]!;
  }
  return part;
}

/** The comparisons of these probes, against everybody's references. */
function nonMatedCountsOf(people: NonMatedTrials[][], tally: Tally): NonMatedCounts {
  const whole = tally.summary.nonMated;
  const rows = whole.people.map(() => NO_PAIRS);
  for (const own of people) {
    const { person } = tally.index.instances[own[0]!.instanceCode]!;
    rows[person] = partOf(whole.people[person]!, own, tally);
  }
  const probes = whole.instances && new Set(people.flat().map(({ instanceCode }) => instanceCode));
  const instances = whole.instances?.map((met, code) =>
    probes!.has(code) ? met : { ...met, others: NO_PAIRS.others },
  );
  return { people: rows, instances };
}

export interface Context {
  method: Method;
  tally: Tally;
  whole: Record<GroupRateName, Rate>;
  /** The rates whose trials cannot all be told apart by person. */
  unbounded: GroupRateName[];
}

export function dependenceOf(
  name: GroupRateName,
  people: Trials[][],
  rate: number,
  { method, tally }: Context,
): Omit<Dependence, "kinds"> {
  if (name === "far") return nonMatedDependence(nonMatedCountsOf(people as NonMatedTrials[][], tally), rate);
  // A subject enrols once.
  const cap = name === "fter" ? 1 : method.independentTransactions;
  return matedDependence(people.map(matedCountsOf), rate, { ...method, independentTransactions: cap });
}

/** There is no bootstrap here: some hundred of them would take far longer than the rest of the evaluation. */
export function groupRateOf(name: GroupRateName, all: Trials[], context: Context): GroupRate {
  const total = totalOf(all);
  const { errors, trials, rate } = total;
  const people = byPerson(all).filter(([first]) => first!.subject !== "");
  const { confidence } = context.method;
  const whole = context.whole[name].rate;
  let upperBound = null;
  if (rate !== null && !context.unbounded.includes(name)) {
    const { independentTrials, clustering } = dependenceOf(name, people, rate, context);
    upperBound = Math.max(
      ruleOfThreeBound(Math.min(independentTrials, trials), confidence),
      clusteredBound(errors, trials, clustering, confidence),
    );
  }
  return {
    ...total,
    people: people.length,
    peopleWithErrors: people.filter((own) => own.some((each) => each.errors > 0)).length,
    upperBound,
    ratio: rate !== null && whole ? rate / whole : null,
  };
}
