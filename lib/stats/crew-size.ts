import { independentMatedTrials, SUBJECTS_PER_PERSON } from "./independent-trials";
import { pairsAmong } from "./pairs";
import { safeCeil } from "./tolerance";

export interface CrewSize {
  trials: number;
  subjects: number;
  /** People needed for the trials to be independent, when each gives the stated instances and the plan counts by them. */
  people: number;
}

export interface CrewSizes {
  target: number;
  ruleOfThree: CrewSize;
  ruleOfThirty: CrewSize;
}

/** Trials in which `errors` errors are expected at the target rate. */
export function trialsFor(target: number, errors: number): number {
  return safeCeil(errors / target);
}

/** The least n with n(n − 1)/2 ≥ pairs. */
export function subjectsForPairs(pairs: number): number {
  const estimate = Math.floor((1 + Math.sqrt(1 + 8 * pairs)) / 2);
  return pairsAmong(estimate) >= pairs ? estimate : estimate + 1;
}

/** The crew whose full cross-comparison gives this many independent trials. */
export function farCrewSize(trials: number, instances: number): CrewSize {
  const pairsPerCouple = Math.min(instances, SUBJECTS_PER_PERSON) ** 2;
  return { trials, subjects: subjectsForPairs(trials), people: subjectsForPairs(Math.ceil(trials / pairsPerCouple)) };
}

/** The crew that gives this many mated trials, when at most `cap` transactions of a subject are independent. */
export function frrCrewSize(trials: number, transactions: number, instances: number, cap: number): CrewSize {
  const perPerson = independentMatedTrials(Array<number>(instances).fill(transactions), cap);
  return { trials, subjects: Math.ceil(trials / transactions), people: Math.ceil(trials / perPerson) };
}

/** Tables 1 to 3 of the standard, for any target. */
export function byBothRules(target: number, size: (trials: number) => CrewSize): CrewSizes {
  return { target, ruleOfThree: size(trialsFor(target, 3)), ruleOfThirty: size(trialsFor(target, 30)) };
}
