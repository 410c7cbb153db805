import { sum } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { headlineOf } from "@/lib/protocol/breakdown/wording";
import { evaluateFolder } from "@/lib/protocol/folder/evaluate-folder";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { groupBlocks, groupVerdict } from "@/lib/report/sections/groups";
import { fixture } from "../../support/answers";
import { attempt, code, DAY, FINGER, findingsOf, HOUR, SIGNED, soundCampaign, START } from "../../support/campaign";

const groupsBy = ({ breakdowns }, by) => breakdowns.factors.find((each) => each.by === by)?.groups ?? [];
const countsBy = (evaluation, by, name) =>
  Object.fromEntries(
    groupsBy(evaluation, by).map(({ group, rates }) => [group, [rates[name].errors, rates[name].trials]]),
  );

test("the fixture's groups have the counts that pandas gives", async () => {
  const { evaluation } = await evaluateFolder(await readFolder(fixture("clean-campaign")), (_, work) => work());
  expect(countsBy(evaluation, "device", "far")).toEqual({ D1: [2, 1125], D2: [1, 1125], D3: [1, 1000] });
  expect(countsBy(evaluation, "device", "ftar")).toEqual({ D1: [1, 49], D2: [2, 49], D3: [3, 49] });
  // Two people are under 30, and join the next smallest band.
  expect(countsBy(evaluation, "age", "far")).toEqual({
    "30–44": [2, 1375],
    "60+": [0, 875],
    "45–59 and 1 rarer group": [1 + 1, 750 + 250],
  });
  const { rates, small } = groupsBy(evaluation, "age")[1];
  expect([rates.frr.upperBound, rates.far.upperBound, rates.fter.upperBound, small]).toEqual([
    3 / 35,
    3 / 28,
    3 / 7,
    true,
  ]);
});

test("errors that gather on a few people widen a group's bound, to the figures that SciPy gives", () => {
  const lab = soundCampaign();
  for (const transaction of ["1", "2", "3"]) lab.reject("P01", transaction);
  lab.reject("P03", "1");
  for (const row of lab.log) if (row.kind === "mated" && Number(row.transaction) <= 2) row.device = "D2";
  for (const accepted of ["P01 1 P02", "P01 2 P02", "P02 1 P01", "P03 1 P02", "P03 2 P02", "P01 5 P02"]) {
    lab.score(...accepted.split(" ")).score = 90;
  }
  const evaluation = lab.evaluate();
  expect(groupsBy(evaluation, "gender")[0].rates.frr).toMatchObject({ errors: 4, trials: 75, ratio: 2 });
  expect(groupsBy(evaluation, "gender")[0].rates.frr.upperBound).toBeCloseTo(0.18718270497947523, 9);
  expect(countsBy(evaluation, "device", "far")).toEqual({ D1: [1, 2610], D2: [5, 1740] });
  expect(groupsBy(evaluation, "device")[1].rates.far.upperBound).toBeCloseTo(0.01285301069838486, 9);
  const { rejected, pairs, references } = evaluation.breakdowns.mostErrors;
  expect([rejected[0], pairs[0], references[0]]).toEqual([
    { subject: "P01", errors: 3, trials: 5 },
    { subject: "P01", reference: "P02", errors: 3, trials: 5 },
    { subject: "P02", errors: 5, trials: 145 },
  ]);
});

test("groups add up to the totals, and no personal group has one or two people", () => {
  const person = fc.record({
    age: fc.constantFrom(null, "undisclosed", 17, 25, 40, 70),
    gender: fc.constantFrom(null, "female", "male", "other"),
    ethnicity: fc.constantFrom("", "A", "a", "B", "Not recorded", "__proto__"),
    skinTone: fc.constantFrom(null, 1, 5, 10),
    language: fc.string({ maxLength: 1 }),
    status: fc.constantFrom("active", "active", "active", "dropped-out", "withdrawn"),
  });
  const change = fc.tuple(
    fc.nat(),
    fc.constantFrom("reject", "fta", "device", "instance", "late", "match", "fail", "drop", "note", "impostor"),
  );
  const sources = fc.constantFrom("both", "log", "scores", "no ids");
  let checked = 0;
  fc.assert(
    fc.property(
      fc.array(person, { minLength: 4, maxLength: 16, size: "max" }),
      fc.array(change, { maxLength: 40, size: "max" }),
      sources,
      fc.constantFrom("person", "instance"),
      (people, changes, source, countBy) => {
        const lab = soundCampaign(people.length, 3);
        lab.plan.countBy = countBy;
        people.forEach((details, at) => Object.assign(lab.crew[at], details));
        changes.forEach(([place, kind], at) => {
          const [row, score] = [lab.log[place % lab.log.length], lab.scores[place % lab.scores.length]];
          if (kind === "reject" || kind === "fta") row.outcome = kind;
          if (kind === "device") row.device = place % 3 ? `D${place % 20}` : "";
          if (kind === "instance")
            lab.log.push(
              attempt(row.subject, { kind: "enrol", instance: `f${at}`, outcome: place % 2 ? "fta" : "accept" }),
            );
          if (kind === "late") row.durationMs = 5000;
          if (kind === "match" || kind === "fail") score.score = kind === "match" ? 100 - score.score : NaN;
          if (kind === "drop") lab.scores.splice(place % lab.scores.length, 1);
          if (kind === "note")
            lab.observations.push({
              subject: row.subject,
              at: new Date(row.time).toISOString(),
              kind: "noise",
              note: "",
            });
          if (kind === "impostor") {
            const referenceSubject = place % 7 ? code(1 + (place % 4)) : "";
            lab.log.push(
              attempt(row.subject, {
                kind: "non-mated",
                transaction: `n${at}`,
                referenceSubject,
                outcome: place % 2 ? "accept" : "reject",
              }),
            );
          }
        });
        if (source === "log") lab.scores = [];
        if (source === "scores") lab.log = [];
        if (source === "no ids") for (const row of lab.scores) row.transaction = "";
        const evaluation = lab.evaluate();
        const { whole, factors } = evaluation.breakdowns;
        for (const [name, total] of Object.entries(whole)) expect(evaluation[name]).toMatchObject(total);
        for (const { by, groups } of factors) {
          expect(groups.length).toBeLessThanOrEqual(13);
          for (const name of Object.keys(groups[0].rates)) {
            const rates = groups.map(({ rates }) => rates[name]);
            expect(["errors", "trials"].map((of) => sum(rates.map((rate) => rate[of])))).toEqual([
              evaluation[name].errors,
              evaluation[name].trials,
            ]);
            for (const { rate, upperBound } of rates)
              if (upperBound !== null) expect(upperBound).toBeGreaterThanOrEqual(rate);
            checked++;
          }
          if (by in people[0])
            expect(groups.filter(({ kind, people }) => kind !== "not-recorded" && people < 3)).toEqual([]);
        }
      },
    ),
    { seed: 7, numRuns: 80 },
  );
  expect(checked).toBeGreaterThan(1000);
});

test("free text gives at most twelve groups", () => {
  const lab = soundCampaign(45, 1);
  lab.crew.forEach((each, at) => (each.language = `Language ${String.fromCharCode(97 + (at % 15))}`));
  const groups = groupsBy(lab.evaluate(), "language");
  expect([groups.length, groups.at(-1).group, groups.at(-1).people]).toEqual([12, "4 rarer groups", 12]);
});

test("a weak group makes the headline, and neither a tiny group nor one unlucky person does", () => {
  const headline = (old: number, failing: string[], transactions: string[]) => {
    const lab = soundCampaign(60);
    lab.crew.slice(0, old).forEach((each) => (each.age = 65));
    failing.forEach((subject, at) =>
      transactions.forEach((each) => lab.reject(subject, String(1 + ((at + Number(each)) % 5)))),
    );
    return headlineOf(lab.evaluate().breakdowns);
  };
  const none = "No group stands out from the crew as a whole.";
  expect(headline(12, ["P01", "P02", "P03", "P04"], ["1", "2"])).toBe(
    "People aged 60 and over are rejected 5.0 times as often as the crew as a whole.",
  );
  // Half of 6 errors in a fifth of the crew is a ratio of 2.5, which chance gives one time in ten.
  expect(headline(12, ["P01", "P02", "P03", "P21", "P22", "P23"], ["1"])).toBe(none);
  expect(headline(4, ["P01", "P02", "P03", "P04"], ["1", "2"])).toBe(none);
  expect(headline(12, ["P01"], ["1", "2", "3", "4", "5"])).toBe(none);
});

test("visits are dates, days count from the latest enrolment, and a condition holds for its session", () => {
  const lab = soundCampaign(4, 4);
  const iso = (time) => new Date(time).toISOString();
  lab.reject("P01", "4");
  lab.log.push(attempt("P01", { kind: "enrol", transaction: "2", time: START + 4 * DAY - HOUR }));
  lab.logged("P02", "2").time = START + DAY + 2 * HOUR;
  lab.sessions.push({
    subject: "P02",
    device: "D1",
    start: iso(START + DAY),
    end: iso(START + DAY + HOUR),
    kind: null,
    instance: "",
    transaction: "",
    steps: [],
  });
  lab.observations.push(
    { subject: "P01", at: iso(START + 4 * DAY + HOUR), kind: "wet-skin", note: "" },
    { subject: "P02", at: iso(START + DAY + 1), kind: "dim-light", note: "" },
  );
  const evaluation = lab.evaluate();
  expect(countsBy(evaluation, "visit", "frr")).toEqual({ 1: [0, 5], 2: [0, 4], 3: [0, 4], 4: [1, 3] });
  expect(countsBy(evaluation, "daysSinceEnrolment", "frr")).toEqual({ 0: [1, 1], "1–2": [0, 8], "3–7": [0, 7] });
  expect(countsBy(evaluation, "condition", "frr")).toEqual({
    "Dim light": [0, 1],
    "Wet skin": [1, 1],
    "Nothing noted": [0, 14],
  });
});

test("a profile's limit is judged for each group, and absent evidence never passes", () => {
  const judge = (spoil, limit = 0.06) => {
    const lab = soundCampaign();
    lab.plan.profile.groupFrrLimit = limit;
    spoil(lab);
    const evaluation = lab.evaluate();
    const { groups, verdict } = evaluation.breakdowns.limit;
    expect("group-limit" in findingsOf(evaluation)).toBe(verdict !== "supported");
    expect(groupVerdict(evaluation.breakdowns)).toMatchObject([{ verdict }]);
    return Object.fromEntries(groups.map(({ group, verdict }) => [group, verdict]));
  };
  const all = (verdict) => ({ female: verdict, male: verdict, "30–44": verdict });
  // 15 people × 5 transactions: the floor is 3/75, or 4 %.
  expect(judge(() => {})).toEqual(all("supported"));
  expect(judge(() => {}, 0.039)).toEqual({ ...all("inconclusive"), "30–44": "supported" });
  expect(judge((lab) => [1, 3, 5, 7, 9].forEach((at) => lab.reject(code(at), "1")))).toMatchObject({
    female: "not-supported",
    male: "supported",
  });
  expect(judge((lab) => (lab.crew[0].age = null))).toEqual({ ...all("supported"), "Not recorded": "inconclusive" });
  expect(judge((lab) => (lab.crew[0].age = 70))).toEqual({ ...all("supported"), "60+": "inconclusive" });
  expect(judge((lab) => (lab.log[1].durationMs = null))).toEqual(all("inconclusive"));

  const undisclosed = (rejected: string[]) => (lab) => {
    lab.crew[0].gender = "undisclosed";
    for (const transaction of rejected) lab.reject(code(1), transaction);
  };
  expect(judge(undisclosed([]))).toEqual(all("supported"));
  expect(judge(undisclosed(["1", "2"]), 0.1)).toEqual({ ...all("inconclusive"), "30–44": "supported" });
});

test("a group's rejections that share a day hold its limit back, as they would a claim", () => {
  const limitWith = (people: number[]) => {
    const lab = soundCampaign(60);
    lab.plan.profile.groupFrrLimit = 0.12;
    // Ten people start each week.
    for (const row of lab.log) row.time += 7 * DAY * Math.floor((Number(row.subject.slice(1)) - 1) / 10);
    for (const person of people) lab.reject(code(person), "2");
    return groupVerdict(lab.evaluate().breakdowns);
  };
  expect(limitWith([1, 11, 21, 31, 41])).toMatchObject([{ verdict: "supported" }]);
  expect(limitWith([1, 3, 5, 7, 9])).toMatchObject([
    { verdict: "inconclusive", reasons: [expect.any(String), expect.stringContaining("same days")] },
  ]);
});

test("a group limit that rests on exclusions says so", () => {
  const lab = soundCampaign();
  lab.plan.profile.groupFrrLimit = 0.06;
  for (const person of [1, 3, 5, 7, 9]) {
    lab.reject(code(person), "1");
    lab.exclusions.push({ subject: code(person), instance: FINGER, transaction: "1", reason: "Wet", ...SIGNED });
  }
  expect(groupVerdict(lab.evaluate().breakdowns)).toMatchObject([
    { verdict: "supported", reasons: [expect.any(String), expect.stringContaining('would be "not supported"')] },
  ]);
});

test("slips are pointed out, and their errors still count", () => {
  const lab = soundCampaign(8);
  const set = (probe, reference, score, transactions = ["1", "2", "3", "4", "5"]) =>
    transactions.forEach((each) => (lab.score(probe, each, reference).score = score));
  set("P01", "P02", 90);
  set("P02", "P01", 90, ["1", "2", "3", "4"]);
  set("P03", "P03", 10);
  set("P03", "P04", 90);
  // A look-alike in one direction is the matcher's fault.
  set("P05", "P06", 90);
  set("P07", "P07", 10);
  lab.log.push(attempt("P07", { kind: "enrol", instance: "left-index" }));
  lab.scores.push(
    ...lab.scores
      .filter((row) => row.probe === "P07" && row.reference === "P07")
      .map((row) => ({ ...row, referenceInstance: "left-index", score: 90 })),
  );
  const { breakdowns, far } = lab.evaluate();
  expect(
    breakdowns.slips.map(({ kind, subject, matchedSubject, matchedInstance, matches }) => [
      kind,
      subject,
      matchedSubject,
      matchedInstance,
      matches,
    ]),
  ).toEqual([
    ["same-person", "P01", "P02", FINGER, 5],
    ["same-person", "P02", "P01", FINGER, 4],
    ["wrong-person", "P03", "P04", FINGER, 5],
    ["wrong-instance", "P07", "P07", "left-index", 5],
  ]);
  expect(far.errors).toBe(19);
});

test("the report's section prints no code, and no group of one", () => {
  const lab = soundCampaign();
  lab.crew[0].ethnicity = "Unique";
  lab.crew.slice(20).forEach((each) => (each.ethnicity = "B"));
  lab.reject("P01", "1");
  const printed = JSON.stringify(groupBlocks({ evaluation: lab.evaluate() }));
  expect(printed).toContain("B and 1 rarer group");
  expect(printed).not.toMatch(/P01|Unique/);
});
