import { randomLcg, randomNormal } from "d3-random";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { indexTables } from "@/lib/scores/score-index";
import { tableOf } from "@/lib/scores/table-of";

const PEOPLE = range(40).map((person) => `P${person}`);

/** Scores without ids. People differ three times as much as their attempts do, and P0's reference always gives 0. */
function visits(seed, count, digits) {
  const normal = randomNormal.source(randomLcg(seed))();
  const pairs = PEOPLE.flatMap((probe) => PEOPLE.map((reference) => ({ probe, reference, level: 3 * normal() })));
  return range(count).map(() =>
    pairs.flatMap(({ probe, reference, level }) =>
      range(probe === reference ? 5 : 1).map(() => ({
        probe: { subject: probe, instance: "", transaction: "", attempt: 1, sampleId: "" },
        reference: { subject: reference, instance: "" },
        score: reference === "P0" ? 0 : +((probe === reference ? 80 : 20) + level + normal()).toFixed(digits),
      })),
    ),
  );
}

const index = (...files) => indexTables(files.map((rows, at) => tableOf(`scores-${at + 1}.csv`, rows)));
const mated = (rows) => rows.filter(({ probe, reference }) => probe.subject === reference.subject);

test.each([0, 1, 2, 6])("separate visits with %i decimals are not taken for repeats", (digits) => {
  for (const seed of [0.1, 0.2, 0.3, 0.4]) expect(index(...visits(seed, 3, digits)).rows).toBe(3 * (1560 + 200));
});

test.each([2, 6])("an export with %i decimals that repeats part of another is refused", (digits) => {
  const [first, second, third] = visits(0.5, 3, digits);
  const repeats = /scores-2.csv repeats too many of the scores that scores-1.csv has/;
  expect(() => index(first, [...first, ...second])).toThrow(repeats);
  expect(() => index([...first, ...second], [...second, ...third].reverse())).toThrow(repeats);
  expect(() => index(mated(first), [...mated(first), ...mated(second)])).toThrow(repeats);
});

test("twenty repeated rows among 3,500 are found", () => {
  const [first, second] = visits(0.6, 2, 6);
  expect(() => index(first, [...mated(first).slice(-20), ...second])).toThrow("would count twice");
});
