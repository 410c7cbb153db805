import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planRecruiting, warnOfAdding } from "@/lib/protocol/recruiting";
import { suggestReserves } from "@/lib/protocol/reserves";
import { alike, men, planWith, women } from "@/tests/support/crew";

const AGES = [
  { group: "18–30", value: 25 },
  { group: "31–50", value: 40 },
  { group: "51+", value: 60 },
];
const GENDERS = ["female", "male", "other"];
const MOST_TRIED = 14;

/** Every way to share `total` recruits among three kinds. */
function* shares(total: number) {
  for (let a = 0; a <= total; a++) for (let b = 0; a + b <= total; b++) yield [a, b, total - a - b];
}

/** In whole per cent, so that the search does no rounding. */
type Limits = [kind: number, least: number, most: number][];

function waysToFill(have: number[], recruits: number, size: number, limits: Limits) {
  return [...shares(recruits)].filter((added) =>
    limits.every(([kind, least, most]) => {
      const count = have[kind]! + added[kind]!;
      return least * size <= 100 * count && 100 * count <= most * size;
    }),
  );
}

const limit = fc.option(fc.tuple(fc.integer({ min: 0, max: 45 }), fc.integer({ min: 10, max: 55 })), { freq: 3 });
const limitsOf = (drawn: ([number, number] | null)[]): Limits =>
  drawn.flatMap((each, kind): Limits => (each ? [[kind, each[0], each[0] + each[1]]] : []));

test("the fewest recruits, and each group's need and room, are those of a brute-force search", () => {
  const person = fc.record({
    gender: fc.constantFrom(...GENDERS, null),
    age: fc.constantFrom(25, 25, 40, 60, "undisclosed"),
  });
  fc.assert(
    fc.property(
      fc.array(person, { maxLength: 12 }),
      fc.tuple(limit, limit, limit),
      fc.tuple(fc.oneof(limit, fc.constant(null))),
      fc.integer({ min: 2, max: 12 }),
      (drawn, ageQuotas, genderQuotas, places) => {
        const people = drawn.flatMap((details) => alike(1, details));
        const [ageLimits, ownLimits] = [limitsOf(ageQuotas), limitsOf(genderQuotas)];
        const quotasOf = (attribute: string, groups: string[], limits: Limits) =>
          limits.map(([kind, least, most]) => ({
            attribute,
            group: groups[kind],
            least: least / 100,
            most: most / 100,
          }));
        const groups = { gender: GENDERS, age: AGES.map(({ group }) => group) };
        const quotas = [...quotasOf("age", groups.age, ageLimits), ...quotasOf("gender", GENDERS, ownLimits)];
        const genders = GENDERS.map((gender) => drawn.filter((each) => each.gender === gender).length);
        const ages = AGES.map(({ value }) => drawn.filter(({ age }) => age === value).length);
        const ways = (recruits: number) => ({
          gender: waysToFill(genders, recruits, people.length + recruits, [[0, 40, 60], [1, 40, 60], ...ownLimits]),
          age: waysToFill(ages, recruits, people.length + recruits, ageLimits),
        });
        const works = (recruits: number) => Object.values(ways(recruits)).every((found) => found.length > 0);

        const { fewest, planned } = planRecruiting(people, planWith({ quotas, people: people.length + places }));
        const least = Array.from({ length: MOST_TRIED + 1 }, (_, recruits) => recruits).find(works);
        if (least === undefined) expect(fewest?.recruits ?? Infinity).toBeGreaterThan(MOST_TRIED);
        else expect(fewest?.recruits).toBe(least);

        expect(planned!.needs !== null).toBe(works(places));
        for (const { attribute, group, atLeast, atMost } of planned!.needs ?? []) {
          const key = attribute as "age" | "gender";
          const counts = ways(places)[key].map((added) => added[groups[key].indexOf(group)]!);
          expect([atLeast, atMost]).toEqual([Math.min(...counts), Math.max(...counts)]);
        }
      },
    ),
    { seed: 19795, numRuns: 1500 },
  );
});

test("advice names the kind of person, and what the planned size still needs", () => {
  // 8 of 20 is 40 %, and 7 of 19 is not.
  expect(planRecruiting([...men(12), ...women(1)], planWith({ people: 30 })).advice).toEqual([
    "7 more women needed.",
    "17 more make the planned 30, with at least 11 women.",
  ]);
  expect(planRecruiting([...men(3), ...women(2)], planWith()).advice).toEqual([]);
  const quotas = [{ attribute: "age", group: "51+", least: 0.1, most: 1 }];
  expect(planRecruiting(men(12, { age: 30 }), planWith({ quotas })).advice).toEqual([
    "8 more women needed, among them 2 people aged 51+.",
  ]);
});

test("a small quota that is far exceeded can still be diluted", () => {
  const quotas = [{ attribute: "language", group: "Basque", least: 0, most: 0.01 }];
  const crew = [...men(10, { language: "basque" }), ...women(10, { language: "Basque" })];
  expect(planRecruiting(crew, planWith({ quotas })).fewest?.recruits).toBe(1980);
});

test("quotas that leave some people no group cannot be met", () => {
  const quotas = ["1–5", "6–10"].map((group) => ({ attribute: "skinTone", group, least: 0, most: 0.4 }));
  expect(planRecruiting(men(1, { skinTone: 2 }), planWith({ quotas })).fewest).toBeNull();
});

describe("the warning before an addition", () => {
  const plan = planWith({ people: 10 });
  test("comes with the man who takes men past 60 % of the planned size", () => {
    expect(warnOfAdding(men(1), men(5), plan)).toBeNull();
    expect(warnOfAdding(men(1), men(6), plan)).toBe(
      "After this, a crew of the planned 10 could no longer meet every band. It would take at least 12.",
    );
  });
  test("is not repeated, and needs a planned size", () => {
    expect(warnOfAdding(men(1), men(7), plan)).toBeNull();
    expect(warnOfAdding(men(9), men(6), planWith())).toBeNull();
  });
  test("spares a spare person who keeps the balance", () => {
    expect(warnOfAdding(women(1), [...men(6), ...women(4)], plan)).toBeNull();
    expect(warnOfAdding(men(1), [...men(6), ...women(4)], plan)).not.toBeNull();
  });
});

test("reserves who fill the most come first, and none is suggested who would spoil the plan", () => {
  const quotas = [{ attribute: "age", group: "51+", least: 0.2, most: 1 }];
  const reserves = [
    ...men(1, { age: 70 }),
    ...women(1, { age: 30 }),
    ...women(1, { age: 17 }),
    ...women(1, { age: 60 }),
  ];
  const crew = [...men(6, { age: 30 }), ...women(1, { age: 30 })];
  const female = { attribute: "gender", group: "female" };
  expect(suggestReserves(reserves, crew, planWith({ people: 10, quotas, leastAge: 18 }))).toEqual([
    { subject: reserves[3]!.subject, fills: [female, { attribute: "age", group: "51+" }] },
    { subject: reserves[1]!.subject, fills: [female] },
  ]);
  expect(suggestReserves(reserves, [...men(5), ...women(5)], planWith({ people: 10 }))).toEqual([]);
});
