// The expected figures are those printed in ISO/IEC TS 19795-9:2019, 5.2.2.1.
import { formatClaim } from "@/lib/formats/numbers";
import { byBothRules, farCrewSize, frrCrewSize } from "@/lib/stats/crew-size";
import { boundFar } from "@/lib/stats/far";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { seededUniform } from "@/lib/stats/random";
import { type Check, check } from "../support/answers";
import { crossComparison, TRANSACTIONS } from "./cross-comparison";

function table1(): Check[] {
  return [
    [0.01, 300, 25, 3000, 78],
    [0.001, 3000, 78, 30_000, 246],
    [0.0001, 30_000, 246, 300_000, 776],
    [0.00001, 300_000, 776, 3_000_000, 2450],
    [0.000001, 3_000_000, 2450, 30_000_000, 7747],
  ].flatMap(([target, ...cells]) => {
    const { ruleOfThree, ruleOfThirty } = byBothRules(target, (trials) => farCrewSize(trials, 1));
    return Object.entries({
      "Rule of 3, tests": ruleOfThree.trials,
      "Rule of 3, subjects": ruleOfThree.subjects,
      "Rule of 30, tests": ruleOfThirty.trials,
      "Rule of 30, subjects": ruleOfThirty.subjects,
    }).map(([column, actual], at) => check(`FAR ${formatClaim(target)}: ${column}`, cells[at], actual));
  });
}

function table2(): Check[] {
  return [
    [0.01, 300],
    [0.02, 150],
    [0.03, 100],
    [0.05, 60],
  ].map(([target, tests]) => {
    const { ruleOfThree } = byBothRules(target, (trials) => frrCrewSize(trials, 1, 1, 5));
    return check(`FRR ${formatClaim(target)}: Rule of 3, tests`, tests, ruleOfThree.trials);
  });
}

function table3(): Check[] {
  return [
    [1, 3000],
    [3, 1000],
    [5, 600],
  ].map(([transactions, subjects]) => {
    const { ruleOfThirty } = byBothRules(0.01, (trials) => frrCrewSize(trials, transactions, 1, 5));
    return check(`FRR 1 %, ${transactions} a subject: Rule of 30, subjects`, subjects, ruleOfThirty.subjects);
  });
}

const PEOPLE = 245;
const PLACEMENTS = 12;

/** The standard does not say where its errors fell, so they are placed at random, and the mean must be within 5 %. */
function table4(): Check[] {
  return [
    [0.68, 27],
    [0.8, 23],
    [0.95, 17],
  ].map(([confidence, errors]) => {
    const uniform = seededUniform(errors);
    let total = 0;
    for (let seed = 0; seed < PLACEMENTS; seed++) {
      const wrong = new Set<number>();
      while (wrong.size < errors) wrong.add(Math.floor(uniform() * PEOPLE * (PEOPLE - 1) * TRANSACTIONS));
      let trial = 0;
      const counts = crossComparison(PEOPLE, () => wrong.has(trial++));
      total += boundFar(counts, { ...DEFAULT_METHOD, confidence, seed }).bounds.bootstrap;
    }
    const what = `${errors} errors in 298,900: bootstrap bound at ${formatClaim(confidence)}, within 5 %`;
    return check(what, 0.0001, total / PLACEMENTS, 0.05 * 0.0001);
  });
}

export const STANDARD_TABLES = { "Table 1": table1, "Table 2": table2, "Table 3": table3, "Table 4": table4 };
