import { clamp, meanBy, memoize, range } from "es-toolkit";
import { MIN_REPLICATES } from "@/lib/stats/method";
import { ruleOfThreeBound } from "@/lib/stats/rule-of-three";
import { atMost, safeFloor } from "@/lib/stats/tolerance";
import type { Method } from "@/lib/stats/types";
import type { Experiment } from "./experiments";
import { leastPeople, MOST_PEOPLE } from "./least-people";

/** The grid ends where the claim allows this many errors. The margin has settled by then. */
const SETTLED_ERRORS = 250;
/** Errors are placed afresh until about this many people have been simulated. In a small crew, where they fall matters most. */
const SIMULATED_PEOPLE = 1500;
const MOST_PLACEMENTS = 24;

export interface Allowance {
  /** The least crew that the Rule of 3 lets pass, or null if it is out of range. */
  floor: number | null;
  /** The most errors that still pass. Below the floor it is −1, since not even a flawless test does. */
  mostErrors(people: number): number;
}

/** The number of errors, with a fraction, at which the bound reaches the claim. */
function crossing(boundOf: (errors: number) => number, claim: number, atClaim: number): number {
  const bound = memoize(boundOf);
  let [low, high] = [0, Math.floor(atClaim) + 1];
  // Over a fraction of a standard deviation, the bound is as good as a straight line.
  while (high - low > Math.max(1, Math.sqrt(atClaim) / 2)) {
    const middle = Math.floor((low + high) / 2);
    if (atMost(bound(middle), claim)) low = middle;
    else high = middle;
  }
  return low + (high - low) * clamp((claim - bound(low)) / (bound(high) - bound(low)), 0, 1);
}

/**
 * Runs the evaluation's own bounds on a grid of crews. What it interpolates is the margin z in k + z·√(k + 1) = claim ×
 * trials, for the most errors k, because that hardly changes with the size.
 */
export function allowanceOf(experiment: Experiment, claim: number, method: Method): Allowance {
  const floor = leastPeople((people) =>
    atMost(ruleOfThreeBound(experiment.independentTrials(people), method.confidence), claim),
  );
  if (floor === null) return { floor, mostErrors: () => -1 };

  const atClaim = (people: number): number => claim * experiment.trials(people);
  const grid = [floor];
  for (let last = floor; last < MOST_PEOPLE && atClaim(last) < SETTLED_ERRORS; grid.push(last)) {
    const wanted = 2 * atClaim(last);
    last = leastPeople((people) => atClaim(people) >= wanted, last) ?? MOST_PEOPLE;
  }

  const decidingBounds = method.decidingBounds.filter((name) => name !== "ruleOfThree");
  const marginAt = memoize((people: number): number => {
    const placements = range(clamp(Math.round(SIMULATED_PEOPLE / people), 1, MOST_PLACEMENTS));
    const errors = meanBy(placements, (seed) => {
      const quick = { ...method, decidingBounds, replicates: MIN_REPLICATES, seed };
      return crossing((count) => experiment.bound(people, count, quick).upperBound!, claim, atClaim(people));
    });
    return (atClaim(people) - errors) / Math.sqrt(errors + 1);
  });

  function margin(people: number): number {
    const below = grid.findLast((size) => size <= people)!;
    const above = grid.find((size) => size >= people) ?? below;
    const along = above === below ? 0 : Math.log(people / below) / Math.log(above / below);
    return (1 - along) * marginAt(below) + along * marginAt(above);
  }

  function mostErrors(people: number): number {
    if (people < floor!) return -1;
    const z = margin(people);
    const root = (Math.sqrt(z * z + 4 * (atClaim(people) + 1)) - z) / 2;
    return Math.max(0, safeFloor(root * root) - 1);
  }
  return { floor, mostErrors };
}
