import fc from "fast-check";
import { expect, test } from "vitest";
import { boundRate } from "@/lib/stats/bound-rate";
import { boundFar } from "@/lib/stats/far";
import { cellsOf, dependenceOf } from "@/lib/stats/full-cross";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { rateOf, sum } from "@/lib/stats/rate";

const method = { ...DEFAULT_METHOD, replicates: 1000 };

/** Every pair written out, as an evaluation has them. */
function writtenOut(cross, errorsByCell) {
  const { people, subjects, cellTrials } = cross;
  const rows = Array.from({ length: people }, () => [] as number[][]);
  let cell = 0;
  for (let step = 1; step < people; step++) {
    for (let probe = 0; probe < people; probe++, cell++) {
      const other = (probe + step) % people;
      if (cross.oneWay && rows[other].some(([met]) => met === probe)) continue;
      rows[probe].push([other, errorsByCell.get(cell) ?? 0]);
    }
  }
  rows.forEach((row) => row.sort(([a], [b]) => a - b));
  const subjectsOf = (person) => Array.from({ length: subjects }, (_, at) => person * subjects + at);
  return {
    people: rows.map((row) => ({
      others: Int32Array.from(row, ([other]) => other),
      errors: Int32Array.from(row, ([, errors]) => errors),
      trials: Int32Array.from(row, () => cellTrials),
    })),
    instances: rows.flatMap((row, person) =>
      subjectsOf(person).map(() => ({ person, others: Int32Array.from(row.flatMap(([other]) => subjectsOf(other))) })),
    ),
  };
}

test("the closed form gives the bounds that visiting every pair gives", () => {
  const crosses = fc.record({
    people: fc.integer({ min: 3, max: 14 }),
    subjects: fc.integer({ min: 1, max: 4 }),
    cellTrials: fc.integer({ min: 3, max: 10 }),
    oneWay: fc.boolean(),
  });
  const placements = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 3 })), { maxLength: 25 });
  fc.assert(
    fc.property(crosses, placements, (cross, placed) => {
      const errorsByCell = new Map(placed.map(([cell, errors]) => [cell % cellsOf(cross), errors]));
      const rate = rateOf(sum([...errorsByCell.values()]), cellsOf(cross) * cross.cellTrials);
      const expected = boundFar(writtenOut(cross, errorsByCell), method);
      expect(boundRate(rate, dependenceOf(cross, errorsByCell), method)).toMatchObject({
        trials: expected.trials,
        independentTrials: expected.independentTrials,
        bounds: { ...expected.bounds, clustered: expect.closeTo(expected.bounds.clustered!, 10) },
      });
    }),
    { seed: 1, numRuns: 80 },
  );
});
