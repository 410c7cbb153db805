import { expect, test } from "vitest";
import { seededUniform } from "@/lib/stats/random";
import { check } from "../../support/answers";
import { simulateCell } from "../../validation/coverage";
import { MODELS } from "../../validation/models";
import { recordOf, shortfalls } from "../../validation/record";

test.each(MODELS)("the model has its stated mean: $rateName, $label", ({ rate, draw }) => {
  const uniform = seededUniform(1);
  let total = 0;
  for (let crew = 0; crew < 10_000; crew++) {
    const chance = draw(25, rate(25), uniform);
    for (let person = 0; person < 25; person++) total += chance(person, (person + 1) % 25, person % 5);
  }
  expect(Math.abs(total / 250_000 / rate(25) - 1)).toBeLessThan(0.06);
});

test("with independent errors, the binomial bound is wrong as often as theory says", () => {
  const model = MODELS.findIndex(({ rateName, label }) => rateName === "FRR" && label === "Independent");
  const { wrong } = simulateCell({ model, people: 25, campaigns: 600, seed: 1 });
  // Only no error in 125 trials supports 3 %, and that has the chance 0.97^125.
  const expected = 600 * 0.97 ** 125;
  expect(Math.abs(wrong.binomial - expected)).toBeLessThan(3 * Math.sqrt(expected));
});

test("the record names a figure that differs and a cell that misses", () => {
  const cell = (verdict) => ({
    ...{ model: 0, people: 246, campaigns: 2000, seed: 1, meanRate: 0.0001 },
    wrong: { binomial: 0, bootstrap: 0, verdict },
  });
  const sound = { facts: {}, tables: [["Table 1", [check("Tests", 300, 300)]]], answers: [], coverage: [cell(120)] };
  expect(shortfalls(sound)).toEqual([]);
  const record = recordOf({ ...sound, answers: [["Case", [check("far.errors", 2, 3)]]], coverage: [cell(121)] });
  expect(record).toMatch(/Case: far.errors differs[^]*wrongly supported in 6.05 %[^]*DIFFERS[^]*MISSED/);
});
