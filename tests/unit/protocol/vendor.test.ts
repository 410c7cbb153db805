// A vendor wants to pass. Nothing that they can delete, blank or invent may earn a "supported".
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, code, findingsOf, HOUR, member, soundCampaign, START } from "../../support/campaign";

/** Everybody's third transaction matches two others: FAR 1.4 %, against a claim of 1 %. */
function tooManyFalseAccepts() {
  const lab = soundCampaign();
  for (let person = 1; person <= 30; person++) {
    for (const step of [0, 7]) lab.score(code(person), "3", code(((person + step) % 30) + 1)).score = 60;
  }
  return lab;
}

const isFalseMatch = (row) => row.probe !== row.reference && row.score >= 50;

describe("a device whose FAR is too high", () => {
  test("is not supported on honest data", () => {
    expect(tooManyFalseAccepts().evaluate().far).toMatchObject({ errors: 60, verdict: "not-supported" });
  });

  test.each([
    ["deleting the matching scores", (lab) => (lab.scores = lab.scores.filter((row) => !isFalseMatch(row)))],
    ["blanking them", (lab) => lab.scores.filter(isFalseMatch).forEach((row) => (row.score = NaN))],
    ["deleting their whole transactions", (lab) => (lab.scores = lab.scores.filter((row) => row.transaction !== "3"))],
    [
      "moving them to a transaction that the log lacks",
      (lab) => lab.scores.filter(isFalseMatch).forEach((row) => (row.transaction = "x")),
    ],
    [
      "moving them beyond the attempt limit",
      (lab) => lab.scores.filter(isFalseMatch).forEach((row) => (row.attempt = 4)),
    ],
    [
      "giving them a reference that is not on the roster",
      (lab) => lab.scores.filter(isFalseMatch).forEach((row) => (row.reference += "x")),
    ],
    ["deleting their transactions from the log", (lab) => (lab.log = lab.log.filter((row) => row.transaction !== "3"))],
    [
      "logging their probes as not acquired",
      (lab) => lab.log.filter((row) => row.transaction === "3").forEach((row) => (row.outcome = "fta")),
    ],
    [
      "padding with invented transactions",
      (lab) => lab.crew.forEach(({ subject }) => [...Array(40).keys()].forEach((at) => lab.compare(subject, `x${at}`))),
    ],
    [
      "padding with invented references",
      (lab) =>
        lab.scores.push(
          ...[1, 2, 3].flatMap((at) => lab.scores.map((row) => ({ ...row, referenceInstance: `x${at}`, score: 1 }))),
        ),
    ],
    [
      "padding with repeated rows",
      (lab) => lab.scores.push(...[1, 2, 3].flatMap(() => lab.scores.filter((row) => !isFalseMatch(row)))),
    ],
    [
      "stripping the ids and padding",
      (lab) =>
        (lab.scores = [...lab.scores, ...Array(9).fill(soundCampaign().scores).flat()].map((row) => ({
          ...row,
          transaction: "",
        }))),
    ],
    ["shifting every score down", (lab) => lab.scores.forEach((row) => (row.score -= 45))],
    [
      "lowering the non-mated scores and omitting the mated ones",
      (lab) =>
        (lab.scores = lab.scores
          .filter((row) => row.probe !== row.reference)
          .map((row) => ({ ...row, score: row.score - 45 }))),
    ],
  ])("gains nothing by %s", (_, tamper) => {
    const lab = tooManyFalseAccepts();
    tamper(lab);
    expect(lab.evaluate().far.verdict).not.toBe("supported");
  });

  test("gains nothing by deleting or blanking any choice of rows", () => {
    const choices = fc.record({
      matching: fc.double({ min: 0, max: 1, noNaN: true }),
      others: fc.array(fc.nat(4499)),
      blank: fc.boolean(),
      offline: fc.boolean(),
    });
    fc.assert(
      fc.property(choices, ({ matching, others, blank, offline }) => {
        const lab = tooManyFalseAccepts();
        const gone = new Set([
          ...lab.scores.filter(isFalseMatch).slice(0, 60 * (1 - matching)),
          ...others.map((at) => lab.scores[at]),
        ]);
        lab.scores = lab.scores.flatMap((row) => (gone.has(row) ? (blank ? { ...row, score: NaN } : []) : row));
        if (offline) Object.assign(lab, { log: [], plan: { ...lab.plan, offlineOnly: true } });
        expect(lab.evaluate().far.verdict).not.toBe("supported");
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe("a device whose FRR is too high", () => {
  test("gains nothing by blanking the durations of its late attempts", () => {
    const lab = soundCampaign();
    const late = lab.log.filter(({ transaction }) => transaction === "2");
    for (const row of late) row.durationMs = 9000;
    expect(lab.evaluate().frr.verdict).toBe("not-supported");
    for (const row of late) row.durationMs = null;
    expect(lab.evaluate().frr).toMatchObject({ errors: 0, verdict: "inconclusive" });
  });

  test.each([
    ["transactions", (row) => row.transaction === "2"],
    ["people", (row) => (row.subject ?? row.probe) < "P07"],
  ])("gains nothing by cutting rejected %s from the log", (_, isCut) => {
    const lab = soundCampaign();
    for (const row of lab.scores) if (row.probe === row.reference && isCut(row)) row.score = 10;
    lab.log = lab.log.filter((row) => !isCut(row));
    expect(lab.evaluate().frr).toMatchObject({ errors: 0, verdict: "inconclusive" });
    for (const row of lab.scores) if (row.probe === row.reference) row.score = 90;
    expect(lab.evaluate().frr.verdict).toBe("supported");
  });

  test.each(["1", ""])("gains nothing by omitting low mated scores from an offline test (ids: %j)", (ids) => {
    const lab = soundCampaign();
    Object.assign(lab, { log: [], plan: { ...lab.plan, offlineOnly: true, timeLimitMs: 0 } });
    lab.scores = lab.scores
      .filter((row) => row.probe !== row.reference || row.transaction !== "2")
      .map((row) => ({ ...row, transaction: ids && row.transaction }));
    expect(lab.evaluate().frr).toMatchObject({ errors: 0, trials: 120, verdict: "inconclusive" });
  });
});

test("rejections that share a day hold FRR back, and as many that share only a visit do not", () => {
  const frrWith = (people: number[]) => {
    const lab = soundCampaign(60);
    // Ten people start each week.
    for (const row of lab.log) row.time += 7 * 24 * HOUR * Math.floor((Number(row.subject.slice(1)) - 1) / 10);
    for (const person of people) lab.reject(code(person), "2");
    return lab.evaluate().frr;
  };
  const [apart, together] = [frrWith([1, 11, 21, 31, 41, 51]), frrWith([1, 2, 3, 4, 5, 6])];
  expect(apart.verdict).toBe("supported");
  expect(together).toMatchObject({ upperBound: expect.closeTo(apart.upperBound, 2), verdict: "inconclusive" });
  // By SciPy: 6 errors in 300, variance 34.32 and worst residual 5.8 give 9.098 %.
  expect(together.reasons[0]).toContain("9.1");
});

describe("an honest slip", () => {
  test("of one missing comparison is a violation, and a claim with room to spare survives it", () => {
    const lab = soundCampaign();
    lab.scores.splice(1, 1);
    const evaluation = lab.evaluate();
    expect([evaluation.far.verdict, findingsOf(evaluation)]).toEqual(["supported", { "missing-comparisons": ["P01"] }]);
  });

  test("of mismatches holds FAR back beyond the share that the plan tolerates", () => {
    const lab = soundCampaign();
    for (const subject of ["P01", "P02", "P03"]) lab.score(subject, "1").score = 49;
    const verdicts = [0, 0.019, 0.02].map(
      (mismatchTolerance) => (Object.assign(lab.plan, { mismatchTolerance }), lab.evaluate().far.verdict),
    );
    expect(verdicts).toEqual(["inconclusive", "inconclusive", "supported"]);
  });
});

test("an impostor whom the device accepts must match offline too", () => {
  const lab = soundCampaign();
  lab.log.push(attempt("P01", { kind: "non-mated", transaction: "9", referenceSubject: "P02", time: START + HOUR }));
  lab.compare("P01", "9");
  lab.score("P01", "9", "P03").score = 70;
  expect(lab.evaluate()).toMatchObject({
    farOnDevice: { errors: 1, trials: 1 },
    far: { verdict: "inconclusive" },
    mismatches: { errors: 1 },
  });
  lab.score("P01", "9", "P02").score = 70;
  expect(lab.evaluate().findings).toEqual([]);
});

describe("an impostor whom only the device accepted is not excused", () => {
  const withImpostor = (details = {}) => {
    const lab = soundCampaign();
    lab.log.push(attempt("P01", { kind: "non-mated", transaction: "9", time: START + HOUR, ...details }));
    lab.compare("P01", "9");
    return lab;
  };

  test.each([2, 9])("by an attempt %d against the person's own reference", (number) => {
    const lab = withImpostor({ referenceSubject: "P02" });
    lab.log.push({ ...lab.log.at(-1), attempt: number, outcome: "fta", referenceSubject: "P01" });
    expect(lab.evaluate()).toMatchObject({ farOnDevice: { errors: 1 }, far: { verdict: "inconclusive" } });
  });

  test("by a match that does not count", () => {
    const lab = withImpostor();
    lab.crew[29].status = "withdrawn";
    lab.score("P01", "9", "P30").score = 70;
    expect(lab.evaluate().far.verdict).toBe("inconclusive");
  });

  test("by declaring offline scores alone", () => {
    const lab = withImpostor();
    lab.plan.offlineOnly = true;
    for (const row of lab.scores) row.transaction = "";
    expect(lab.evaluate().far.verdict).toBe("inconclusive");
  });
});

test("rejections by references that never enrolled do not dilute FAR on the device", () => {
  const lab = soundCampaign();
  lab.crew.push(member("N1"));
  const references = [
    ["P02", ""],
    ["P03", "right-index"],
    ["P03", "left-thumb"],
    ["N1", ""],
  ];
  references.forEach(([referenceSubject, referenceInstance], at) =>
    lab.log.push(
      attempt("P01", {
        kind: "non-mated",
        transaction: `x${at}`,
        outcome: "reject",
        referenceSubject,
        referenceInstance,
      }),
    ),
  );
  expect(lab.evaluate().farOnDevice.trials).toBe(2);
});

test("in a one-way design, someone who never enrolled owes the only direction there is", () => {
  const lab = soundCampaign();
  lab.plan.oneWay = true;
  lab.crew.push(member("Q"));
  lab.log.push(attempt("Q"));
  lab.scores.push({ ...lab.scores[1], probe: "Q" });
  expect(findingsOf(lab.evaluate())["missing-comparisons"]).toEqual(["Q"]);
});

test("a one-way design needs one whole direction of each pair", () => {
  const lab = soundCampaign();
  lab.scores = lab.scores.filter(({ probe, reference }) => probe >= reference);
  expect(findingsOf(lab.evaluate())["missing-comparisons"]).toHaveLength(29);
  lab.plan.oneWay = true;
  expect(lab.evaluate()).toMatchObject({ findings: [], far: { trials: 2175, verdict: "supported" } });
  lab.scores = lab.scores.filter(
    (row) => !(row.probe === "P09" && row.reference === "P02") && row !== lab.score("P20", "1", "P01"),
  );
  expect(findingsOf(lab.evaluate())).toEqual({ "missing-comparisons": ["P02", "P20"] });
});
