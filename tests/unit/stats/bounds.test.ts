import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { binomialBound } from "@/lib/stats/clopper-pearson";
import { boundFrr } from "@/lib/stats/frr";
import { DEFAULT_METHOD } from "@/lib/stats/method";
import { ruleOfThreeBound } from "@/lib/stats/rule-of-three";
import { verdictOf } from "@/lib/stats/verdict";
import { fixture } from "../../support/answers";
import { analyseRows, crossComparison, flawless } from "../../support/scores";

test("Clopper–Pearson agrees with SciPy from 2 to 500 million trials", () => {
  for (const [errors, trials, confidence, bound] of JSON.parse(readFileSync(fixture("beta-quantiles.json"), "utf8"))
    .rows) {
    expect(binomialBound(errors, trials, confidence) / bound, `${errors} in ${trials}`).toBeCloseTo(1, 6);
  }
});

test("the Rule of 3 is 3/I at 95 %, −ln(1 − c)/I otherwise, and at most 1", () => {
  expect(ruleOfThreeBound(300, 0.95)).toBe(0.01);
  expect(ruleOfThreeBound(100, 0.8)).toBeCloseTo(0.016094379, 9);
  expect(ruleOfThreeBound(2, 0.95)).toBe(1);
});

test("a verdict allows for rounding and no more", () => {
  expect(verdictOf(0, 0.1 + 0.2, 0.3)).toBe("supported");
  expect(verdictOf(0, 0.3 * (1 + 1e-11), 0.3)).toBe("inconclusive");
  expect(verdictOf(0.3, 0.4, 0.3)).toBe("inconclusive");
  expect(verdictOf(0.301, 0.4, 0.3)).toBe("not-supported");
  expect(verdictOf(0, null, 0.3)).toBe("inconclusive");
});

describe("a flawless test", () => {
  test("of 245 people is one short for 0.01 %, and says that the bootstrap alone would pass", () => {
    const { far } = analyseRows(crossComparison(245, 1, flawless), { far: 0.0001 });
    expect(far).toMatchObject({
      verdict: "inconclusive",
      upperBound: 3 / 29_890,
      ruleOfThree: { status: "too-few-trials" },
    });
    expect(far.reasons.join(" ")).toMatch(
      /30,000 independent trials.*246 subjects.*bootstrap bound alone.*would support/,
    );
  });

  test("of 246 people supports it", () => {
    const { far } = analyseRows(crossComparison(246, 1, flawless), { far: 0.0001 });
    expect(far).toMatchObject({ verdict: "supported", upperBound: 3 / 30_135, ruleOfThree: { status: "met" } });
    expect(far.ruleOfThirty).toMatchObject({ status: "too-few-errors", lacking: 30 });
  });
});

test("the Rule of 30 is met from the 30th error", () => {
  const withErrors = (errors: number) =>
    analyseRows(crossComparison(40, 1, (probe, reference) => (probe === reference && probe >= errors ? 90 : 10))).frr;
  expect(withErrors(29).ruleOfThirty).toMatchObject({ status: "too-few-errors", lacking: 1 });
  expect(withErrors(30).ruleOfThirty.text).toMatch(/^Met.*52\.5.% to 97\.5.%/);
  expect(withErrors(30).ruleOfThree.status).toBe("errors");
});

describe("independent trials", () => {
  const fingers = (people: number, count: number) =>
    [...crossComparison(people * count, 1, flawless)].map((row) => {
      const [probe, reference] = [row.probe, row.reference].map((code) => Number(code.slice(1)));
      const side = (at: number) => [`P${Math.floor(at / count)}`, `f${at % count}`];
      const [[p, probeInstance], [r, referenceInstance]] = [side(probe), side(reference)];
      return { ...row, probe: p, probeInstance, reference: r, referenceInstance };
    });

  test("count people by default, however many fingers they give", () => {
    expect(analyseRows(fingers(10, 4)).far.independentTrials).toBe(45);
  });

  test("count a person as two subjects at most", () => {
    expect(analyseRows(fingers(10, 4), { countBy: "instance" }).far.independentTrials).toBe(180);
  });

  test("of three probes against a large gallery are those of three people", () => {
    const rows = [...crossComparison(100, 1, flawless)].filter(({ probe }) => /^P[012]$/.test(probe));
    expect(analyseRows(rows).far.independentTrials).toBe(6);
  });

  test("are five for a subject and ten for a person in FRR", () => {
    const people = [
      { errors: 0, transactions: [7, 7, 7] },
      { errors: 0, transactions: [2, 6] },
    ];
    expect(boundFrr(people, DEFAULT_METHOD).independentTrials).toBe(10);
    expect(boundFrr(people, { ...DEFAULT_METHOD, countBy: "instance" }).independentTrials).toBe(17);
  });
});
