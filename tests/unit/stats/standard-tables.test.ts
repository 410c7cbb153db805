import { describe, expect, test } from "vitest";
import { bootstrapRates } from "@/lib/stats/bootstrap";
import { bootstrapBound } from "@/lib/stats/bootstrap-summary";
import { byBothRules, farCrewSize, frrCrewSize, subjectsForPairs } from "@/lib/stats/crew-size";
import { seededUniform } from "@/lib/stats/random";

describe("the tables of ISO/IEC TS 19795-9", () => {
  test.each([
    [0.01, 300, 25, 3000, 78],
    [0.001, 3000, 78, 30_000, 246],
    [0.0001, 30_000, 246, 300_000, 776],
    [0.00001, 300_000, 776, 3_000_000, 2450],
    [0.000001, 3_000_000, 2450, 30_000_000, 7747],
  ])("Table 1, FAR %d", (target, ...cells) => {
    const { ruleOfThree, ruleOfThirty } = byBothRules(target, (trials) => farCrewSize(trials, 1));
    expect([ruleOfThree.trials, ruleOfThree.subjects, ruleOfThirty.trials, ruleOfThirty.subjects]).toEqual(cells);
  });

  test.each([
    [0.01, 300],
    [0.02, 150],
    [0.03, 100],
    [0.05, 60],
  ])("Table 2, FRR %d", (target, trials) => {
    expect(byBothRules(target, (needed) => frrCrewSize(needed, 1, 1, 5)).ruleOfThree).toMatchObject({
      trials,
      subjects: trials,
    });
  });

  test.each([
    [1, 3000],
    [3, 1000],
    [5, 600],
  ])("Table 3, %d transactions", (transactions, subjects) => {
    expect(byBothRules(0.01, (trials) => frrCrewSize(trials, transactions, 1, 5)).ruleOfThirty.subjects).toBe(subjects);
  });

  test.each([
    [0.68, 27],
    [0.8, 23],
    [0.95, 17],
  ])("Table 4, confidence %d with %d errors", (confidence, errors) => {
    const uniform = seededUniform(errors);
    const placements = 12;
    let total = 0;
    for (let placement = 0; placement < placements; placement++) {
      const wrong = new Set<number>();
      while (wrong.size < errors) wrong.add(Math.floor(uniform() * 298_900));
      const byPair = Array.from({ length: 245 }, () => Array(244).fill(0));
      for (const row of wrong) byPair[Math.floor(row / 1220)][Math.floor((row % 1220) / 5)]++;
      const people = byPair.map((pairs) =>
        [...new Set(pairs)].map((count) => ({
          trials: 5,
          errors: count,
          count: pairs.filter((own) => own === count).length,
        })),
      );
      total += bootstrapBound(bootstrapRates(people, 5000, placement), confidence);
    }
    expect(Math.abs(total / placements / 0.0001 - 1)).toBeLessThan(0.05);
  });
});

test.each([2, 3, 4])("0.01 %% needs 123 people with %d fingers", (fingers) => {
  expect(farCrewSize(30_000, fingers)).toEqual({ trials: 30_000, subjects: 246, people: 123 });
});

test("a crew is the least that gives the pairs", () => {
  for (const n of [2, 3, 25, 7747, 1_000_000]) {
    const pairs = (n * (n - 1)) / 2;
    expect([subjectsForPairs(pairs), subjectsForPairs(pairs + 1)]).toEqual([n, n + 1]);
  }
});

test("a person is worth at most ten mated trials", () => {
  expect(frrCrewSize(300, 10, 4, 5)).toEqual({ trials: 300, subjects: 30, people: 30 });
  expect(frrCrewSize(300, 10, 1, 5).people).toBe(60);
});
