import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "@/lib/protocol/analyse";
import { rowsByProbe } from "@/lib/scores/rows-by-probe";
import { indexTables } from "@/lib/scores/score-index";
import { seededUniform } from "@/lib/stats/random";
import { analyseRows, settings, tableOf } from "../../support/scores";

const keyOf = (row) => [row.probe, row.probeInstance, row.transaction, row.reference, row.referenceInstance].join();
const person = fc.constantFrom("1", "01", "A", "a", "__proto__");
const instance = fc.constantFrom("left", "right");
const rowsArbitrary = fc.uniqueArray(
  fc.record({
    probe: person,
    probeInstance: instance,
    reference: person,
    referenceInstance: instance,
    transaction: fc.constantFrom("1", "2", "10"),
    attempt: fc.integer({ min: 1, max: 3 }),
    score: fc.oneof({ arbitrary: fc.integer({ min: 45, max: 53 }), weight: 6 }, fc.constant(NaN)),
  }),
  { selector: (row) => keyOf(row) + row.attempt, minLength: 1, maxLength: 400, size: "max" },
);

test("rates equal a count made row by row", () => {
  fc.assert(
    fc.property(rowsArbitrary, (rows) => {
      const mated = rows.filter((row) => row.probe === row.reference && row.probeInstance === row.referenceInstance);
      const nonMated = rows.filter((row) => row.probe !== row.reference && !Number.isNaN(row.score));
      const transactions = (some) => new Set(some.map(keyOf)).size;
      const matches = (some) => some.filter((row) => row.score >= 50);
      const { far, frr, fmr, fnmr, rows: account } = analyseRows(rows);
      expect(far).toMatchObject({ errors: transactions(matches(nonMated)), trials: transactions(nonMated) });
      expect(frr).toMatchObject({
        errors: transactions(mated) - transactions(matches(mated)),
        trials: transactions(mated),
      });
      expect(fmr).toMatchObject({ errors: matches(nonMated).length, trials: nonMated.length });
      expect(fnmr.errors).toBe(mated.filter((row) => row.score < 50).length);
      expect(account.used + account.failed + account.samePerson).toBe(rows.length);
      for (const rate of [far, frr]) if (rate.trials) expect(rate.upperBound).toBeGreaterThanOrEqual(rate.rate);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the order of rows, their split into files and their repetition change no figure", () => {
  fc.assert(
    fc.property(rowsArbitrary, fc.nat(), (rows, seed) => {
      const uniform = seededUniform(seed);
      const shuffled = [...rows, ...rows.slice(0, 3)]
        .map((row) => ({ row, at: uniform() }))
        .sort((a, b) => a.at - b.at);
      const parts = [true, false].map((side) =>
        tableOf(shuffled.filter(({ at }) => at < 0.4 === side).map(({ row }) => row)),
      );
      const figures = (analysis) => JSON.stringify({ ...analysis, rows: null, findings: null });
      const options = { countBy: "instance" };
      const split = analyse(parts, settings(options));
      expect(figures(split)).toBe(figures(analyseRows(rows, options)));
      expect(split.rows.duplicate).toBe(Math.min(3, rows.length));
    }),
    { seed: 2, numRuns: 30 },
  );
});

test("gathering rows in several passes gives what one pass gives", () => {
  fc.assert(
    fc.property(rowsArbitrary, fc.integer({ min: 1, max: 50 }), (rows, rowsPerPass) => {
      const index = indexTables([tableOf(rows)]);
      const gathered = (limit?: number) =>
        Array.from(rowsByProbe(index, limit), ({ probe, from, to, words }) => [
          probe,
          ...words.slice(4 * from, 4 * to),
        ]);
      expect(gathered(rowsPerPass)).toEqual(gathered());
    }),
    { seed: 3, numRuns: 30 },
  );
});

test.each([
  ["smooth", (value: number) => value],
  ["heavily tied", (value: number) => Math.round(value * 5)],
  ["spread over many powers of ten", (value: number) => Math.exp(9 * value)],
  ["in a narrow band with one far outlier", (value: number, at: number) => (at === 5 ? 1e30 : 70 + value / 1000)],
])("EER, FNMR at FMR and the DET equal a full sort, on scores that are %s", (_, shape) => {
  const uniform = seededUniform(4);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const nonMated = Array.from({ length: 60_000 }, (_, at) => shape(normal(), at));
  const mated = Array.from({ length: 3000 }, () => shape(normal() + 2, -1));
  const all = [...nonMated.map((score) => [score, 0]), ...mated.map((score) => [score, 1])].sort((a, b) => a[0] - b[0]);
  const exact = [];
  let [falseMatches, falseNonMatches] = [nonMated.length, 0];
  for (const [threshold, isMated] of all) {
    if (threshold !== exact.at(-1)?.threshold) exact.push({ threshold, falseMatches, falseNonMatches });
    [falseMatches, falseNonMatches] = [falseMatches - 1 + isMated, falseNonMatches + isMated];
  }
  exact.push({ falseMatches, falseNonMatches });

  const { eer, fnmrAtFmr, det } = analyseRows(
    all.map(([score, isMated]) => ({ probe: "A", reference: isMated ? "A" : "B", score })),
    { threshold: null },
  );
  const gap = (step) => Math.abs(step.falseMatches * mated.length - step.falseNonMatches * nonMated.length);
  expect(eer).toMatchObject(exact.reduce((best, step) => (gap(step) <= gap(best) ? step : best)));
  for (const point of fnmrAtFmr) {
    expect(point).toMatchObject(exact.find((step) => step.falseMatches / nonMated.length <= point.target));
  }
  const byThreshold = new Map(exact.map((step) => [step.threshold, step]));
  for (const point of det.slice(0, -1)) expect(point).toMatchObject(byThreshold.get(point.threshold));
  expect(det.length).toBeGreaterThan(40);
  expect(det.length).toBeLessThan(700);
});
