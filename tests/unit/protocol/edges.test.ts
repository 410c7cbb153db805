import { describe, expect, test } from "vitest";
import { attempt, DAY, FINGER, findingsOf, HOUR, member, SIGNED, soundCampaign, START } from "../../support/campaign";

test("a sound campaign has no findings and supports both claims", () => {
  expect(soundCampaign().evaluate()).toMatchObject({
    findings: [],
    far: { verdict: "supported", trials: 30 * 29 * 5 },
    frr: { verdict: "supported", trials: 150 },
    spacing: { sameDay: 0, shortestGapHours: 24 },
    progress: { recruited: 30, enrolledInstances: 30, matedTransactions: 150, dueTransactions: 150 },
  });
});

test.each([
  [12, 18, 0, true],
  [18, 12, 0, true],
  [11, 19, 0, false],
  [12, 12, 6, true],
  [11, 13, 6, false],
])("%d women, %d men and %d others: balanced is %s", (women, men, _, balanced) => {
  const lab = soundCampaign();
  lab.crew.forEach((person, at) => (person.gender = at < women ? "female" : at < women + men ? "male" : "undisclosed"));
  expect(findingsOf(lab.evaluate())).toEqual(balanced ? {} : { "gender-balance": [] });
});

describe("the gap between sessions", () => {
  const withTimes = (enrolled: string, first: string, gap = { size: 24, unit: "hours" }) => {
    const lab = soundCampaign(30, 1);
    lab.plan.profile.gap = gap;
    lab.log[0].time = Date.parse(enrolled);
    lab.log[1].time = Date.parse(first);
    return findingsOf(lab.evaluate())["session-gap"];
  };

  test("may be exactly 24 hours, and not a millisecond less", () => {
    expect(withTimes("2027-03-01T08:00:00Z", "2027-03-02T08:00:00Z")).toBeUndefined();
    expect(withTimes("2027-03-01T08:00:00Z", "2027-03-02T07:59:59.999Z")).toEqual(["P01"]);
  });

  test("is elapsed time on a night when the clocks change", () => {
    expect(withTimes("2027-03-27T10:00:00+01:00", "2027-03-28T10:30:00+02:00")).toEqual(["P01"]);
    expect(withTimes("2027-10-30T10:00:00+02:00", "2027-10-31T09:00:00+01:00")).toBeUndefined();
  });

  test("in calendar days follows the lab's midnight", () => {
    const days = { size: 1, unit: "days" };
    expect(withTimes("2027-03-01T23:30:00+01:00", "2027-03-02T00:00:00+01:00", days)).toBeUndefined();
    expect(withTimes("2027-03-02T00:30:00+01:00", "2027-03-02T23:59:00+01:00", days)).toEqual(["P01"]);
  });
});

describe("the cap", () => {
  test("counts the fifth transaction", () => {
    const lab = soundCampaign();
    lab.reject("P01", "5");
    expect(lab.evaluate()).toMatchObject({ frr: { errors: 1, trials: 150 }, findings: [] });
  });

  test("leaves out the sixth by time, whatever its id or outcome, and keeps its non-mated scores", () => {
    const lab = soundCampaign();
    lab.log.push(attempt("P01", { transaction: "0", time: START + 6 * DAY }));
    lab.compare("P01", "0");
    lab.reject("P01", "1");
    const evaluation = lab.evaluate();
    expect(evaluation).toMatchObject({
      frr: { errors: 1, trials: 150 },
      fnmr: { trials: 150 },
      far: { trials: 4350 + 29 },
    });
    expect(findingsOf(evaluation)).toEqual({ "transaction-cap": ["P01"] });
  });
});

test("a duration equal to the limit is in time, and one more millisecond is a failure to acquire", () => {
  const lab = soundCampaign();
  lab.logged("P01", "1").durationMs = 2000;
  lab.logged("P02", "1").durationMs = 2001;
  const evaluation = lab.evaluate();
  expect(evaluation).toMatchObject({
    frr: { errors: 1 },
    ftar: { errors: 1, trials: 150 },
    times: { verification: { longest: 2001 } },
  });
  expect(findingsOf(evaluation)).toEqual({ "time-limit": ["P02"] });
  lab.plan.timeLimitMs = 0;
  expect(lab.evaluate().frr.errors).toBe(0);
});

test("the last allowed attempt counts, and the next does not", () => {
  const lab = soundCampaign();
  for (const [subject, last] of [
    ["P01", 3],
    ["P02", 4],
  ]) {
    lab.reject(subject, "1");
    for (let number = 2; number <= last; number++) {
      lab.log.push({ ...lab.logged(subject, "1"), attempt: number, outcome: number === last ? "accept" : "reject" });
      lab.compare(subject, "1", number, number === last ? 90 : 20);
    }
  }
  const evaluation = lab.evaluate();
  expect(evaluation).toMatchObject({
    frr: { errors: 1, trials: 150 },
    far: { trials: 4350 },
    fmr: { trials: 4350 + 4 * 29 },
  });
  expect(findingsOf(evaluation)).toEqual({ "attempt-limit": ["P02"] });
});

describe("enrolment", () => {
  test("that is late fails, and the generalised rates follow", () => {
    const lab = soundCampaign();
    lab.plan.enrolmentTimeLimitMs = 500;
    lab.log[0].durationMs = 501;
    lab.reject("P02", "1");
    lab.score("P03", "1", "P04").score = 50;
    const { fter, frr, far, gfrr, gfar, crew } = lab.evaluate();
    expect([fter.errors, fter.trials, frr.trials, far.trials, crew.people]).toEqual([
      1,
      30,
      145,
      30 * 5 * 29 - 29 * 5,
      30,
    ]);
    expect(gfrr).toBeCloseTo(1 / 30 + 29 / 30 / 145, 12);
    expect(gfar).toBeCloseTo((29 / 30) ** 2 / 4205, 12);
  });

  test("may succeed in a later session, unless the profile's tries are used up", () => {
    const lab = soundCampaign();
    for (const tries of [1, 2, 3])
      lab.log.push(
        attempt("P01", { kind: "enrol", transaction: `x${tries}`, outcome: "fta", time: START - tries * DAY }),
      );
    expect(lab.evaluate().fter.errors).toBe(0);
    lab.plan.profile.enrolmentTries = 3;
    expect(lab.evaluate().fter.errors).toBe(1);
  });
});

test("a drop-out's data count, withdrawn consent leaves them out, and a reserve is not yet crew", () => {
  const lab = soundCampaign();
  lab.crew[0].status = "dropped-out";
  lab.crew[1].status = "withdrawn";
  lab.crew.push(member("R1", { status: "reserve" }), member("N1"));
  const evaluation = lab.evaluate();
  expect(evaluation).toMatchObject({
    crew: { people: 29, reserves: 1 },
    frr: { trials: 145 },
    far: { trials: 29 * 28 * 5 },
    progress: { recruited: 30 },
  });
  expect(findingsOf(evaluation)).toEqual({ "consent-withdrawn": ["P02"] });
});

test("an exclusion takes a transaction and its scores out, and the verdict says that it rests on it", () => {
  const lab = soundCampaign();
  for (const subject of ["P01", "P02", "P03", "P04"]) {
    lab.reject(subject, "2");
    lab.exclusions.push({ subject, instance: FINGER, transaction: "2", reason: "Wrong finger", ...SIGNED });
  }
  const { frr, far, withExcluded } = lab.evaluate();
  expect([frr.errors, frr.trials, frr.verdict, far.trials]).toEqual([0, 146, "supported", 146 * 29]);
  expect(withExcluded).toMatchObject({
    frr: { errors: 4, trials: 150, verdict: "inconclusive" },
    far: { trials: 4350 },
  });
  expect(frr.reasons.at(-1)).toMatch(/put back.*inconclusive/);
});

test("nothing is due from a drop-out or a failed enrolment, and all is from a recruit", () => {
  const lab = soundCampaign();
  lab.log = lab.log.filter(
    ({ subject, kind, transaction }) => kind === "enrol" || subject > "P03" || (subject > "P01" && transaction < "4"),
  );
  lab.log[0].outcome = "fta";
  lab.crew[1].status = "dropped-out";
  lab.crew.push(member("N1"));
  const evaluation = lab.evaluate();
  expect(evaluation.progress).toMatchObject({ matedTransactions: 141, dueTransactions: 141 + 2 + 5 });
  expect(findingsOf(evaluation)["transactions-lacking"]).toEqual(["P03"]);
});

test("a pilot does not count, and its ids may be used again", () => {
  const lab = soundCampaign();
  lab.log.push(attempt("P01", { time: START - DAY, outcome: "reject" }), attempt("staff", { time: START - DAY }));
  Object.assign(lab, { piloted: true, frozenAt: new Date(START).toISOString() });
  expect(lab.evaluate()).toMatchObject({
    findings: [],
    frr: { errors: 0, trials: 150 },
    rows: { log: { leftOut: [{ reason: "pilot", rows: 2 }] } },
  });
});

describe("with one source", () => {
  test("a log gives FAR from impostors on the device, bounded only if it names their references", () => {
    const lab = soundCampaign();
    lab.log.push(
      ...lab.scores
        .filter(({ probe, reference, transaction }) => probe !== reference && transaction === "1")
        .map(({ probe, reference }) =>
          attempt(probe, {
            kind: "non-mated",
            transaction: reference,
            outcome: "reject",
            referenceSubject: reference,
            time: START + HOUR,
          }),
        ),
    );
    lab.scores = [];
    expect(lab.evaluate().far).toMatchObject({ trials: 870, independentTrials: 435, verdict: "supported" });
    lab.log.at(-1).referenceSubject = "";
    expect(lab.evaluate().far).toMatchObject({ trials: 870, upperBound: null, verdict: "inconclusive" });
  });

  test("scores support FAR only in a declared test of offline scores, and the verdicts say so", () => {
    const lab = soundCampaign();
    Object.assign(lab, { log: [], crew: [] });
    lab.plan.timeLimitMs = 0;
    expect(lab.evaluate()).toMatchObject({ far: { verdict: "inconclusive" }, crew: { people: 30 } });
    lab.plan.offlineOnly = true;
    const { far, frr } = lab.evaluate();
    for (const rate of [far, frr])
      expect([rate.verdict, rate.reasons.at(-1)]).toEqual([
        "supported",
        expect.stringContaining("offline scores alone"),
      ]);
  });
});

describe("scores join the log", () => {
  test("by sample id", () => {
    const lab = soundCampaign();
    for (const row of lab.log) Object.assign(row, { sampleId: `${row.subject}-${row.kind}-${row.transaction}` });
    for (const row of lab.scores)
      Object.assign(row, { sampleId: `${row.probe}-mated-${row.transaction}`, transaction: "" });
    expect(lab.evaluate()).toMatchObject({
      findings: [],
      mismatches: { errors: 0, trials: 150 },
      far: { verdict: "supported" },
    });
  });

  test("when only one of them names a person's only finger", () => {
    const lab = soundCampaign();
    for (const row of lab.scores) Object.assign(row, { probeInstance: "", referenceInstance: "" });
    expect(lab.evaluate()).toMatchObject({ findings: [], far: { trials: 4350 } });
  });

  test("by counts alone where they share no ids, which is a violation and holds FAR back", () => {
    const lab = soundCampaign();
    for (const row of lab.scores) row.transaction = "";
    lab.scores.splice(31, 1);
    const evaluation = lab.evaluate();
    expect(findingsOf(evaluation)).toEqual({ "consistency-unchecked": [], "missing-comparisons": ["P01"] });
    expect(evaluation.far).toMatchObject({ trials: 4349, verdict: "inconclusive" });
  });
});
