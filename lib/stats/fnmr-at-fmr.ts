import { pointAt, type Staircase } from "./staircase";
import { safeFloor } from "./tolerance";
import type { FnmrAtFmr } from "./types";

export const FMR_TARGETS = [0.1, 0.01, 0.001, 0.0001, 0.00001, 0.000001];

export function allowedFalseMatches(target: number, nonMated: number): number {
  return safeFloor(target * nonMated);
}

/** The loosest threshold whose FMR does not exceed the target. */
export function fnmrAtFmr(staircase: Staircase, target: number): FnmrAtFmr {
  const allowed = allowedFalseMatches(target, staircase.nonMated);
  const step = staircase.steps.find(({ falseMatches }) => falseMatches <= allowed)!;
  return { target, resolved: allowed >= 1, ...pointAt(staircase, step) };
}
