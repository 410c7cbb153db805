import fc from "fast-check";
import { expect, test } from "vitest";
import { amendedFields } from "@/lib/protocol/amendment";
import { planSchema } from "@/lib/protocol/plan";
import { profileSchema } from "@/lib/protocol/profile";
import { SHIPPED_PROFILES } from "@/lib/protocol/profiles";
import * as rules from "@/lib/protocol/rules/all";
import { attempt, DAY, FINGER, findingsOf, HOUR, member, SIGNED, soundCampaign, START } from "../../support/campaign";

const set = (pick, values) => (lab) => Object.assign(pick(lab), values);
const first = (lab) => lab.crew[0];
const observe =
  (kind: string, time = START) =>
  (lab) =>
    lab.observations.push({ subject: "P01", at: new Date(time).toISOString(), kind, note: "" });
const sameDay = (lab) => (lab.logged("P01", "2").time = START + DAY + HOUR);
const enrol =
  (...instances: string[]) =>
  (lab) =>
    lab.log.push(...instances.map((instance) => attempt("P01", { kind: "enrol", instance, outcome: "fta" })));
const offline = (lab) => (lab.log = []);
const stray = (lab) => lab.log.push(attempt("", { kind: "", instance: "", transaction: "" }));
const decide = (said) => (lab) =>
  lab.rowDecisions.push({ device: "D1", times: [new Date(START).toISOString()], reason: "x", ...SIGNED, ...said });
const iris = set((lab) => lab.plan, { modality: "iris" });

/** For each rule, what spoils a sound campaign, and whom the finding then names. */
const CASES = {
  "attempt-limit": [["P01"], (lab) => lab.log.push(attempt("P01", { attempt: 4, time: START + DAY }))],
  "attempt-missing": [["P01"], set((lab) => lab.logged("P01", "1"), { attempt: 2 })],
  "both-eyes-split": [
    ["P01"],
    iris,
    set((lab) => lab.plan.toe, { eyes: "both" }),
    set((lab) => lab.plan, { countBy: "instance" }),
    enrol("left-eye"),
  ],
  "build-differs": [
    ["P01"],
    set((lab) => lab.log[1], { device: "D2" }),
    (lab) => lab.devices.push({ serial: "D2", build: "other", events: [] }),
  ],
  "consent-withdrawn": [["P01"], set(first, { status: "withdrawn" })],
  "consistency-unchecked": [[], (lab) => lab.scores.forEach((row) => (row.transaction = `T${row.transaction}`))],
  "crew-below-profile": [[], set((lab) => lab.plan.profile, { leastSubjects: 31 })],
  "crew-too-small": [[], set((lab) => lab.plan.claims, { far: 0.0068 })],
  "demographics-missing": [["P01"], set(first, { age: null })],
  "duplicate-rows": [["P01"], (lab) => lab.log.push({ ...lab.log[1], file: "again.csv" })],
  "duration-missing": [["P01"], set((lab) => lab.log[1], { durationMs: null })],
  "entries-corrected": [["P01"], observe("correction")],
  "ethnicity-missing": [["P01"], set(first, { ethnicity: "" })],
  "evaluator-stepped-in": [["P01"], observe("help-given")],
  "excluded-transactions": [
    ["P01"],
    (lab) => lab.exclusions.push({ subject: "P01", instance: FINGER, transaction: "1", reason: "x", ...SIGNED }),
  ],
  "eye-colour-missing": [
    ["P01"],
    iris,
    set((lab) => lab.plan.toe, { light: "visible" }),
    (lab) => lab.crew.slice(1).forEach((each) => (each.eyeColour = "blue")),
  ],
  "gender-balance": [[], (lab) => lab.crew.forEach((each) => (each.gender = "male"))],
  "group-limit": [[], set((lab) => lab.plan.profile, { groupFrrLimit: 0.001 })],
  "instance-limit": [["P01"], enrol("left-index", "left-thumb", "right-thumb", "right-middle")],
  "instance-not-allowed": [["P01"], enrol("left-ring")],
  "labelling-slip": [
    ["P01", "P02"],
    (lab) => lab.scores.forEach((row) => row.probe === "P01" && (row.score = row.reference === "P02" ? 90 : 10)),
  ],
  "language-missing": [
    ["P01"],
    set((lab) => lab.plan, { modality: "voice" }),
    (lab) => lab.crew.slice(1).forEach((each) => Object.assign(each, { language: "a", accent: "b" })),
  ],
  "looser-than-profile": [[], set((lab) => lab.plan.profile, { claims: { far: 0.001, frr: null } })],
  "low-confidence": [[], set((lab) => lab.plan.profile, { confidence: 0.9 })],
  "missing-class": [[], (lab) => (lab.scores = lab.scores.filter((row) => row.probe === row.reference))],
  "missing-comparisons": [["P01"], (lab) => lab.scores.splice(1, 1)],
  "missing-mated-scores": [["P01"], offline, (lab) => lab.scores.shift()],
  "no-consent": [["P01"], set(first, { consentDate: null })],
  "no-device-log": [[], offline],
  "no-disengagement": [["P01"], sameDay],
  "no-offline-scores": [[], (lab) => (lab.scores = [])],
  "not-briefed": [["P01"], set(first, { briefed: null })],
  "not-enrolled": [["P01"], set((lab) => lab.log[0], { time: START + DAY + 1 })],
  "not-recorded": [[], set((lab) => lab.plan.toe, { sensorModel: "" })],
  "online-offline-mismatch": [["P01"], set((lab) => lab.scores[0], { score: 49.9 })],
  "plan-amended": [
    [],
    (lab) => lab.amendments.push({ changes: [{ field: "Threshold", from: "1", to: "2" }], reason: "x", ...SIGNED }),
  ],
  "practice-only": [
    ["N1"],
    (lab) => lab.crew.push(member("N1")),
    (lab) => lab.log.push(attempt("N1", { kind: "practice" })),
  ],
  "quota-missed": [
    [],
    set((lab) => lab.plan.profile, { quotas: [{ attribute: "age", group: "51+", least: 0.25, most: 0.4 }] }),
  ],
  "re-enrolment": [
    ["P01"],
    (lab) => lab.log.push(attempt("P01", { kind: "enrol", transaction: "2", time: START + 9 * DAY })),
  ],
  "recent-practice": [
    ["P01"],
    (lab) => lab.log.push(attempt("P01", { kind: "practice", time: START + DAY - HOUR + 1 })),
  ],
  "rows-assigned": [["P01"], stray, decide({ subject: "P01", kind: "practice", instance: FINGER, transaction: "" })],
  "rows-placed": [[], (lab) => lab.clockOffsets.push({ device: "D1", from: null, aheadSeconds: 5, reason: "x" })],
  "rows-set-aside": [[], stray, decide({ subject: "" })],
  "rows-waiting": [[], stray],
  "same-day-frr": [["P01"], sameDay],
  "same-person-comparison": [
    ["P01"],
    (lab) => lab.log.push(attempt("P01", { kind: "enrol", instance: "x" })),
    (lab) => lab.scores.push({ ...lab.scores[0], referenceInstance: "x" }),
  ],
  "scores-reversed": [[], set((lab) => lab.plan, { scoreDirection: "distance" })],
  "selfie-stick": [["P01"], set((lab) => lab.plan, { modality: "face" }), observe("selfie-stick")],
  "session-gap": [["P01"], sameDay],
  "station-log-mismatch": [
    ["P01"],
    (lab) =>
      lab.entries.push({ ...lab.log[1], at: new Date(START + DAY).toISOString(), transaction: "S1", outcome: "fta" }),
  ],
  "steps-unlogged": [
    ["P01"],
    (lab) =>
      lab.sessions.push({
        subject: "P01",
        device: "D1",
        start: SIGNED.at,
        end: SIGNED.at,
        kind: "mated",
        instance: "",
        transaction: "",
        steps: [],
      }),
  ],
  "time-limit": [["P01"], set((lab) => lab.log[1], { durationMs: 2001 })],
  "too-few-comparisons": [[], set((lab) => lab.plan.profile, { needsComparisonCount: true, confidence: 0.98 })],
  "transaction-cap": [["P01"], (lab) => lab.log.push(attempt("P01", { transaction: "6", time: START + 6 * DAY }))],
  "transactions-lacking": [["P01"], (lab) => lab.log.splice(2, 1)],
  "transactions-unordered": [["P01"], offline, (lab) => lab.compare("P01", "6")],
  "under-age": [["P01"], set(first, { age: 17 }), set((lab) => lab.plan.profile, { leastAge: 18 })],
  "unfamiliar-subject": [["P01"], set(first, { familiar: false })],
  "unknown-subject": [
    ["P1", "X"],
    (lab) => lab.log.push(attempt("P1")),
    (lab) => lab.scores.push({ ...lab.scores[0], reference: "X" }),
  ],
  "unlike-market": [[], set((lab) => lab.plan, { market: [{ attribute: "ethnicity", group: "a", share: 0.89 }] })],
  "unlogged-comparison": [["P01"], (lab) => lab.compare("P01", "x")],
  "vendor-data": [[], (lab) => lab.vendorScores.push({ probe: "V1", reference: "V2", score: 10 })],
};

test("every rule has a case", () => {
  expect(Object.keys(CASES)).toEqual(
    Object.values(rules)
      .map(({ code }) => code)
      .sort(),
  );
});

test.each(Object.entries(CASES))("%s", (code, [subjects, ...spoil]) => {
  const lab = soundCampaign();
  for (const step of spoil) step(lab);
  expect(findingsOf(lab.evaluate())[code]).toEqual(subjects);
});

test("the plan's activity, or an observation, shows disengagement, unless an evaluator saw otherwise", () => {
  const found = (...steps) => {
    const lab = soundCampaign();
    for (const step of [sameDay, ...steps]) step(lab);
    return "no-disengagement" in findingsOf(lab.evaluate());
  };
  const planned = set((lab) => lab.plan.conditions, { disengagement: "A walk" });
  const between = START + DAY + 1;
  expect([found(planned), found(observe("disengaged", between))]).toEqual([false, false]);
  expect([found(observe("disengaged", START)), found(planned, observe("not-disengaged", between))]).toEqual([
    true,
    true,
  ]);
});

test("a finding carries its rows and its justification", () => {
  const lab = soundCampaign();
  Object.assign(lab.logged("P02", "3"), { durationMs: 2500, line: 77 });
  lab.justifications.push({ code: "time-limit", text: "A cold finger", ...SIGNED });
  expect(lab.evaluate().findings).toMatchObject([
    {
      justification: "A cold finger",
      rows: [{ subject: "P02", transaction: "3", source: "log.csv, line 77", detail: "Took 2500 ms" }],
    },
  ]);
});

test("every row is used or left out for a reason, and the order of rows changes nothing", () => {
  const damage = fc.array(fc.tuple(fc.constantFrom(...Object.values(CASES).map(([, ...steps]) => steps))), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(damage, (cases) => {
      const lab = soundCampaign(6);
      try {
        for (const step of cases.flat(2)) step(lab);
      } catch {
        // One step removed what the next one spoils.
        fc.pre(false);
      }
      const evaluation = lab.evaluate();
      for (const [{ read, used, leftOut }, given] of [
        [evaluation.rows.log, [...lab.log, ...lab.entries]],
        [evaluation.rows.scores, lab.scores],
      ]) {
        expect([read, leftOut.reduce((total, { rows }) => total + rows, used)]).toEqual([given.length, given.length]);
      }
      for (const list of [lab.scores, lab.crew, lab.log]) list.reverse();
      const figures = (each) => JSON.stringify(each, (key, value) => (key === "source" ? undefined : value));
      expect(figures(lab.evaluate())).toBe(figures(evaluation));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the shipped profiles pass their own schema", () => {
  for (const profile of SHIPPED_PROFILES) expect(profileSchema.parse(profile)).toEqual(profile);
  expect(profileSchema.safeParse({ ...SHIPPED_PROFILES[0], decidingBounds: ["bootstrap", "clustered"] }).success).toBe(
    false,
  );
});

test("an amendment lists what changed, but not a new name or a blank that was filled", () => {
  const { plan } = soundCampaign(2);
  const before = { ...plan, toe: { ...plan.toe, sdk: "" } };
  const after = {
    ...plan,
    name: "New",
    threshold: 51,
    claims: { ...plan.claims, far: 0.02 },
    profile: { ...plan.profile, confidence: 0.9 },
  };
  expect(amendedFields(before, after)).toEqual([
    { field: "Profile: confidence", from: "0.95", to: "0.9" },
    { field: "Threshold", from: "50", to: "51" },
    { field: "FAR claim", from: "1\u00a0%", to: "2\u00a0%" },
  ]);
});

test("other figures do not pass under a shipped profile's name", () => {
  const nameOf = (profile) => planSchema.parse({ ...soundCampaign().plan, profile }).profile.name;
  for (const profile of SHIPPED_PROFILES) {
    expect(nameOf(profile)).toBe(profile.name);
    expect(nameOf({ ...profile, confidence: 0.51 })).toBe(`${profile.name}, with altered figures`);
    expect(nameOf({ ...profile, name: "Ours", confidence: 0.51 })).toBe("Ours");
  }
});
