import { describe, expect, test } from "vitest";
import { powerChart } from "@/lib/charts/power-chart";
import { assumptionsSchema } from "@/lib/protocol/planner/assumptions";
import { designOf } from "@/lib/protocol/planner/design";
import { forecast } from "@/lib/protocol/planner/forecast";
import { headlineOf } from "@/lib/protocol/planner/phrases";
import { stageSizes } from "@/lib/protocol/planner/two-stages";
import { SHIPPED_PROFILES } from "@/lib/protocol/profiles";
import { startingValues } from "@/lib/protocol/starting-values";
import { seededUniform } from "@/lib/stats/random";
import { PLAN } from "@/tests/integration/support/samples";
import { analyseRows, crossComparison } from "@/tests/support/scores";
import { readSvg } from "../charts/read-svg";

const NO_LOSSES = { dropOut: 0, fte: 0 };
const FAR_ONLY = { claims: { far: 0.0001, frr: null } };
const TWO_FINGERS = { modality: "fingerprint", instances: ["right-index", "left-index"] };

const plan = (change = {}, assumptions = {}) => forecast({ ...PLAN, ...change }, assumptionsSchema.parse(assumptions))!;
const shipped = (id) => startingValues(SHIPPED_PROFILES.find((profile) => profile.id === id)!);

test("the two rules give the standard's crews, and the work that follows", () => {
  expect(plan().claims.map(({ sizes }) => sizes)).toEqual([
    [
      { rule: "Rule of 3", trials: 30_000, people: 246, transactions: 1230, visits: 1476 },
      { rule: "Rule of 30", trials: 300_000, people: 776, transactions: 3880, visits: 4656 },
    ],
    [
      { rule: "Rule of 3", trials: 60, people: 12, transactions: 60, visits: 72 },
      { rule: "Rule of 30", trials: 600, people: 120, transactions: 600, visits: 720 },
    ],
  ]);
});

test("two stages need the standard's 246, and from the vendor the Rule of 3's crew for the claim", () => {
  const flawless = assumptionsSchema.parse({ ...NO_LOSSES, far: 1e-10 });
  const sizes = (far) => stageSizes({ ...PLAN, claims: { far, frr: null } }, flawless);
  // 3 / 0.002 % is 150,000 pairs, and 549 people are the fewest with as many. For 0.005 % the floor of 530 decides.
  expect(sizes(0.00002)).toEqual({ crew: 246, vendor: 549 });
  expect(sizes(0.00005)).toEqual({ crew: 246, vendor: 530 });
  expect(sizes(0.0001)).toBeNull();
});

test.each([
  ["a face gives one transaction a visit", {}, { transactions: 5, visits: 6 }],
  ["two fingers share a person's five", TWO_FINGERS, { subjects: 1, visits: 4 }],
  ["each finger gives five", { ...TWO_FINGERS, countBy: "instance" }, { subjects: 2, visits: 6 }],
  ["those over the cap do not count", { transactions: 9 }, { transactions: 5, visits: 6 }],
  ["FIDO allows one visit", shipped("fido-biolevel-1-2"), { transactions: 10, visits: 1 }],
])("visits: %s", (_, change, expected) => {
  expect(designOf({ ...PLAN, ...change })).toMatchObject(expected);
});

describe("the floor is exact", () => {
  const flawless = { far: 1e-12 };

  test("245 people have no chance at 1:10,000, and 246 are enough", () => {
    expect(plan({ ...FAR_ONLY, people: 245 }, { ...flawless, ...NO_LOSSES })).toMatchObject({
      planned: { chance: 0, rates: [{ mostErrors: null }] },
      advised: { recruited: 246 },
    });
  });

  test("losing one of 246 loses the claim", () => {
    const { planned } = plan({ ...FAR_ONLY, people: 246 }, { ...flawless, dropOut: 0.002, fte: 0.001 });
    expect(planned!.chance).toBeCloseTo((0.998 * 0.999) ** 246, 5);
  });

  test("with losses, the advice is the least crew of whom 246 are likely enough to remain", () => {
    function atLeast246(recruited) {
      let [mass, total] = [0.9 ** recruited, 0];
      for (let lost = 0; lost <= recruited - 246; mass *= (recruited - lost) / ++lost / 9) total += mass;
      return total;
    }
    const { recruited, chance } = plan(FAR_ONLY, { ...flawless, dropOut: 0.1, fte: 0 }).advised!;
    expect(chance).toBeCloseTo(atLeast246(recruited), 4);
    expect(atLeast246(recruited - 1)).toBeLessThan(0.9);
    expect(chance).toBeGreaterThanOrEqual(0.9);
  });

  test.each([
    ["two fingers, counted by instance", { ...TWO_FINGERS, countBy: "instance" }, 123],
    ["two fingers, counted by person", TWO_FINGERS, 246],
    ["a profile's least crew", shipped("bsi-tr-03166-10000"), 245],
    // 1,582 × 1,581 is the first such product above 2,500,000.
    ["a profile's least comparisons", { ...shipped("windows-hello-face"), transactions: 1 }, 1582],
    ["1:1,000,000", { claims: { far: 1e-6, frr: 0.05 } }, 2450],
  ])("%s", (_, change, floor) => {
    expect(plan(change).floor).toBe(floor);
  });
});

test.each([
  [0.68, 27],
  [0.8, 23],
  [0.95, 17],
])("at a confidence of %f the most errors are within one of Table 4's %i", (confidence, errors) => {
  const profile = { ...PLAN.profile, confidence, decidingBounds: ["ruleOfThree", "bootstrap"] };
  const { mostErrors } = plan({ ...FAR_ONLY, profile, people: 246 }, NO_LOSSES).planned!.rates[0];
  expect(Math.abs(mostErrors! - errors)).toBeLessThanOrEqual(1);
});

test.each([
  { people: 36, transactions: 5, claims: { far: 0.01, frr: 0.08 }, truth: { far: 0.0068, frr: 0.035 }, dropOut: 0 },
  { people: 30, transactions: 3, claims: { far: 0.01, frr: 0.1 }, truth: { far: 0.004, frr: 0.025 }, dropOut: 0.1 },
  { people: 45, transactions: 1, claims: { far: 0.004, frr: 0.15 }, truth: { far: 0.001, frr: 0.03 }, dropOut: 0.05 },
])("the chance is the share of simulated campaigns that are supported: %j", ({ truth, dropOut, ...change }) => {
  const runs = 500;
  const uniform = seededUniform(7);
  const scoreOf = (probe, reference) => (uniform() < (probe === reference ? 1 - truth.frr : truth.far) ? 90 : 10);
  const verdicts = Array.from({ length: runs }, () => {
    const remaining = Array.from({ length: change.people }).filter(() => uniform() >= dropOut).length;
    const { far, frr } = analyseRows(crossComparison(remaining, change.transactions, scoreOf), change.claims);
    return [far!.verdict === "supported", frr!.verdict === "supported"];
  });
  const simulated = [([far]) => far, ([, frr]) => frr, ([far, frr]) => far && frr].map(
    (passes) => verdicts.filter(passes).length / runs,
  );

  const { rates, chance } = plan(change, { ...truth, dropOut, fte: 0 }).planned!;
  [rates[0].chance, rates[1].chance, chance].forEach((predicted, at) => {
    // Three standard errors of the simulation.
    expect(Math.abs(predicted - simulated[at])).toBeLessThan(0.067);
  });
});

test.each([
  [{}, { far: 0.0001 }, "No crew is enough: the expected FAR is not below its claim"],
  [{}, { frr: 0.04999 }, "No crew of up to 10,000 people reaches a chance of 90\u00a0%"],
  [{ claims: { far: null, frr: 1e-6 } }, {}, "Even a flawless test needs more than 10,000 people"],
])("where no crew will do, it says why: %j %j", (change, assumptions, headline) => {
  expect(headlineOf(plan(change, assumptions), assumptionsSchema.parse(assumptions))).toBe(headline);
});

test("the chart puts the advised crew at its size and chance", () => {
  const chart = readSvg(powerChart(plan(FAR_ONLY, { far: 1e-12, ...NO_LOSSES }), 0.9));
  const [dot] = chart.marks("circle");
  expect(chart.texts).toContain("Advised: 246 people, over 99 %");
  expect((dot.x - chart.xTick("240")) / (chart.xTick("250") - chart.xTick("240"))).toBeCloseTo(0.6, 1);
  expect(Math.abs(dot.y - chart.yTick("100 %"))).toBeLessThan(1);
});
