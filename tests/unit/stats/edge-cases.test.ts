import { expect, test } from "vitest";
import { analyseRows, crossComparison, flawless, twoClasses } from "../../support/scores";

test("all scores equal: EER 0.5", () => {
  expect(analyseRows(twoClasses([7, 7, 7], [7, 7])).eer.rate).toBe(0.5);
});

test("non-mated 0 0 1 1 and mated 1 1 2 2: EER 0.25, at the stricter threshold", () => {
  expect(analyseRows(twoClasses([0, 0, 1, 1], [1, 1, 2, 2])).eer).toMatchObject({ rate: 0.25, threshold: 2 });
});

test("separated classes with a NaN in each: EER 0 and two failed rows", () => {
  const { eer, rows, frr, far } = analyseRows(twoClasses([1, 2, NaN], [80, 90, NaN]));
  expect([eer.rate, rows.failed]).toEqual([0, 2]);
  expect(frr).toMatchObject({ errors: 1, trials: 3 });
  expect(far).toMatchObject({ errors: 0, trials: 2 });
});

test("half the non-mated scores tie at the top: FMR 10 % needs a threshold above them", () => {
  const { fnmrAtFmr } = analyseRows(twoClasses([1, 2, 3, 4, 5, 9, 9, 9, 9, 9], [8, 9]));
  expect(fnmrAtFmr[0]).toMatchObject({ target: 0.1, resolved: true, fmr: 0, fnmr: 1 });
  expect(fnmrAtFmr[0].threshold).toBeGreaterThan(9);
});

test.each([
  ["mated", twoClasses([1, 60], []), "far", "frr"],
  ["non-mated", twoClasses([], [1, 60]), "frr", "far"],
])("no %s rows: the other rate, and a finding that names the class", (missing, rows, given, absent) => {
  const analysis = analyseRows(rows, { far: 0.9, frr: 0.9 });
  expect(analysis[given]).toMatchObject({ errors: 1, trials: 2 });
  expect(analysis[absent]).toMatchObject({ rate: null, upperBound: null, verdict: "inconclusive" });
  expect(analysis.eer).toBeNull();
  expect(analysis.findings).toMatchObject([
    { code: "missing-class", message: expect.stringContaining(`no ${missing} `) },
  ]);
});

test("no errors: the bound is the Rule of 3, never 0", () => {
  const { far, frr } = analyseRows(crossComparison(25, 2, flawless));
  expect([far.upperBound, frr.upperBound]).toEqual([3 / 300, 3 / 50]);
});

test("nothing but errors: the bound is 1", () => {
  const { far, frr } = analyseRows(crossComparison(6, 2, (probe, reference) => 100 - flawless(probe, reference)));
  for (const { bounds, upperBound } of [far, frr])
    expect([upperBound, bounds.binomial, bounds.bootstrap]).toEqual([1, 1, 1]);
});

test("negative thresholds and scores are ordinary numbers", () => {
  const { fmr, fnmr } = analyseRows(twoClasses([-9, -3, -2.5], [-2.6, -1, 0]), { threshold: -2.5 });
  expect([fmr.errors, fnmr.errors]).toEqual([1, 1]);
});

test("a distance equal to the threshold matches", () => {
  const { fmr, fnmr, eer } = analyseRows(twoClasses([0.3, 0.9], [0, 0.3, 0.4]), {
    threshold: 0.3,
    scoreDirection: "distance",
  });
  expect([fmr.errors, fnmr.errors, eer.threshold]).toEqual([1, 1, 0.3]);
});

test("a target below 1/trials cannot be resolved", () => {
  const { fnmrAtFmr } = analyseRows(twoClasses([...Array(100).keys()], [200]));
  expect(fnmrAtFmr.slice(0, 3).map(({ resolved }) => resolved)).toEqual([true, true, false]);
});

test("without a threshold there are curves and no verdict", () => {
  const analysis = analyseRows(twoClasses([1, 2], [3]), { threshold: null, far: 0.5 });
  expect([analysis.far, analysis.eer.rate]).toEqual([undefined, 0]);
});
