import { expect, test } from "vitest";
import { farCrewSize, frrCrewSize, subjectsForPairs } from "@/lib/stats/crew-size";
import { expectPassed } from "../../support/expected";
import { STANDARD_TABLES } from "../../validation/standard-tables";

test.each(Object.entries(STANDARD_TABLES))("%s of ISO/IEC TS 19795-9", (_, recompute) => expectPassed(recompute()));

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
