import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseRows, twoClasses } from "../../support/scores";

const binsOf = (nonMated: number[], mated: number[], scoreDirection = "similarity") =>
  analyseRows(
    twoClasses(nonMated, mated).map((row) => ({
      ...row,
      probe: "A",
      reference: row.probe === row.reference ? "A" : "B",
    })),
    { scoreDirection },
  ).scoreBins;

const score = fc.oneof(
  { weight: 10, arbitrary: fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10) },
  { weight: 10, arbitrary: fc.double({ min: -30, max: 30, noNaN: true }) },
  { weight: 1, arbitrary: fc.constantFrom(1e9, -1e30, 20_000) },
);
const scores = fc.array(score, { minLength: 1, maxLength: 120, size: "max" });

test("every bin holds exactly the scores between its edges, and every score is in one", () => {
  const property = fc.property(scores, scores, fc.boolean(), (nonMated, mated, distance) => {
    const bins = binsOf(nonMated, mated, distance ? "distance" : "similarity");
    const count = (own: number[], from, to) =>
      own.filter((each) => (distance ? each > from && each <= to : each >= from && each < to)).length;
    expect(bins.map((bin) => [bin.nonMated, bin.mated])).toEqual(
      bins.map(({ from, to }) => [nonMated, mated].map((own) => count(own, from ?? -Infinity, to ?? Infinity))),
    );
    expect(bins.reduce((total, bin) => total + bin.mated + bin.nonMated, 0)).toBe(nonMated.length + mated.length);
    expect(bins.length).toBeLessThan(90);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("whole scores get a bin each, and an outlier gets an open one", () => {
  const nonMated = Array.from({ length: 100 }, (_, at) => at % 5);
  const mated = [...Array.from({ length: 99 }, (_, at) => 7 + (at % 3)), 1e9];
  expect(binsOf(nonMated, mated).map((bin) => [bin.from, bin.to, bin.nonMated, bin.mated])).toEqual([
    ...[0, 1, 2, 3, 4].map((from) => [from, from + 1, 20, 0]),
    ...[5, 6].map((from) => [from, from + 1, 0, 0]),
    ...[7, 8, 9].map((from) => [from, from + 1, 0, 33]),
    [10, null, 0, 1],
  ]);
});

test("scores that are all equal make one bin", () => {
  expect(binsOf([0.5, 0.5], [0.5])).toEqual([{ from: 0, to: 1, nonMated: 2, mated: 1 }]);
});
