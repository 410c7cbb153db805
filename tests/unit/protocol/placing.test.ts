import { omit } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { recordsSchema } from "@/lib/protocol/campaign";
import { placeRows } from "@/lib/protocol/placing/place-rows";
import { suggestOffset } from "@/lib/protocol/placing/suggest-offset";
import { rowDecisionBlocks } from "@/lib/report/sections/row-decisions";
import { attempt, code, DAY, FINGER, findingsOf, SIGNED, soundCampaign, START } from "../../support/campaign";

const MINUTE = 60_000;
const iso = (time: number) => new Date(time).toISOString();
const bare = (row, more = {}) => ({
  ...row,
  subject: "",
  instance: "",
  kind: "",
  transaction: "",
  attempt: 1,
  ...more,
});
const stray = (time: number, outcome = "accept", more = {}) => bare(attempt("", { time, outcome }), more);
const records = (given) => Object.fromEntries(Object.keys(given).map((key) => [key, recordsSchema.parse(given)[key]]));
const offset = (aheadSeconds: number, from = null) => ({ device: "D1", from, aheadSeconds, reason: "Checked" });
const decision = (times: number[], said = {}) => ({
  device: "D1",
  times: times.map(iso),
  reason: "x",
  ...SIGNED,
  ...said,
});

/** People take turns on one unit, five minutes each. `failures` says how often each transaction is rejected first. */
function heldCampaign(people = 30, failures: number[] = []) {
  const lab = soundCampaign(people);
  const sessions = [];
  lab.scores = [];
  lab.log = lab.log.flatMap((first, at) => {
    const { subject, kind, transaction } = first;
    const start = first.time + 5 * MINUTE * Math.floor(at / 6);
    const outcomes = [...Array(kind === "mated" ? (failures[at] ?? 0) : 0).fill("reject"), "accept"].slice(0, 3);
    const end = iso(start + 10_000 + outcomes.length * 2000);
    sessions.push({
      subject,
      device: "D1",
      start: iso(start),
      end: iso(start + 4 * MINUTE),
      steps: [{ end, kind, instance: FINGER, transaction }],
    });
    return outcomes.map((outcome, number) => {
      if (kind === "mated") lab.compare(subject, transaction, number + 1, outcome === "accept" ? 90 : 20);
      return { ...first, time: start + 10_000 + number * 2000, attempt: number + 1, outcome };
    });
  });
  return Object.assign(lab, records({ sessions }));
}

function strip(lab, aheadAt = (_time: number) => 0) {
  lab.log = lab.log.map((row) => bare(row, { time: row.time + 1000 * aheadAt(row.time) }));
  return lab;
}

const leftOut = ({ rows }) => Object.fromEntries(rows.log.leftOut.map(({ reason, rows }) => [reason, rows]));
const verdicts = ({ far, frr }) => [far.verdict, frr.verdict];

test("without ids and with a wrong clock, a log gives the same results once the offsets are set", () => {
  const seconds = fc.integer({ min: -40_000, max: 40_000 });
  const failures = fc.array(fc.nat(3), { minLength: 24, maxLength: 24 });
  fc.assert(
    fc.property(failures, seconds, seconds, (failures, first, later) => {
      const lab = heldCampaign(4, failures);
      const expected = lab.evaluate();
      const change = START + 2.5 * DAY;
      strip(lab, (time) => (time < change ? first : later));
      lab.log.reverse();
      lab.clockOffsets = [offset(later, iso(change)), offset(first)];
      const placed = lab.evaluate();
      expect(omit(placed, ["findings"])).toEqual(omit(expected, ["findings"]));
      expect(findingsOf(placed)).toEqual({ ...findingsOf(expected), "rows-placed": [] });
    }),
    { seed: 6, numRuns: 20 },
  );
});

test("whatever the offset, copies and decisions, the rows add up, and no wrong offset passes unseen", () => {
  const shifts = fc.oneof(fc.constantFrom(300, -300, 600, 86_400), fc.integer({ min: 11, max: 900 }));
  fc.assert(
    fc.property(shifts, fc.nat(30), fc.nat(30), (shift, copies, aside) => {
      const lab = strip(heldCampaign(4, [0, 3, 1, 2]), () => shift);
      const times = lab.log.slice(0, aside + 1).map(({ time }) => time);
      lab.log.push(...lab.log.slice(0, copies).map((row) => ({ ...row, file: "again.csv" })));
      const evaluation = Object.assign(lab, records({ rowDecisions: [decision(times)] })).evaluate();
      const { read, used, leftOut } = evaluation.rows.log;
      expect(leftOut.reduce((sum, { rows }) => sum + rows, used)).toBe(read);
      expect(findingsOf(evaluation)).toHaveProperty("steps-unlogged");
    }),
    { seed: 6, numRuns: 25 },
  );
});

const STEPS = [
  { end: iso(START + 20_000), kind: "practice", transaction: "S1" },
  { end: iso(START + 40_000), kind: "mated", transaction: "S1" },
  { end: iso(START + 60_000), kind: "enrol", transaction: "S1", accepted: false },
];
const SESSION = { subject: "P01", device: "D1", start: iso(START), end: iso(START + 90_000), steps: STEPS };
const second = (count: number) => START + count * 1000;
const place = (log, given = {}) =>
  placeRows({ ...soundCampaign(1).campaign(), ...recordsSchema.parse({ sessions: [SESSION], ...given }), log });

test.each([
  ["no-session", [stray(second(-1))]],
  ["no-session", [stray(second(30), "accept", { device: "D2" })]],
  ["two-sessions", [stray(second(30))], { sessions: [SESSION, { ...SESSION, subject: "P02" }] }],
  ["no-step", [stray(second(61))]],
  ["two-steps", [stray(second(19.9))]],
  ["no-kind", [stray(second(30), "accept", { kind: "comparison" })], { sessions: [{ ...SESSION, steps: [] }] }],
  ["other-step", [stray(second(30), "accept", { subject: "P02" })]],
  ["other-step", [stray(second(30), "accept", { kind: "enrol" })]],
  ["other-step", [stray(second(30), "accept", { referenceSubject: "P02" })]],
  ["other-outcome", [stray(second(50))]],
  ["after-accept", [stray(second(5)), stray(second(19), "reject")]],
  ["named-too", [attempt("P01", { instance: "" }), stray(second(30))]],
  ["clash", [attempt("P01", { kind: "enrol" }), stray(second(30))]],
])("a row waits for %s", (cause, log, given = {}) => {
  expect(place(log, given).waiting).toMatchObject([{ cause, row: log.at(-1) }]);
});

test("two visits under one id never become one transaction", () => {
  const visit = (time: number) => ({
    ...SESSION,
    start: iso(time),
    end: iso(time + MINUTE),
    kind: "mated",
    transaction: "1",
    steps: [],
  });
  const { attempts, waiting } = place([stray(START, "reject"), stray(START + MINUTE)], {
    sessions: [visit(START), visit(START + MINUTE)],
  });
  expect([attempts, waiting.map(({ cause }) => cause)]).toEqual([[], ["clash", "clash"]]);
});

test("a log's own ids cannot join a failed step to an accepted one", () => {
  const lab = heldCampaign(4, [0, 3]);
  const accept = lab.log[4];
  const failed = lab.log.slice(1, 4);
  failed.forEach((row) => row.attempt++);
  accept.transaction = failed[0].transaction;
  lab.log = lab.log.map((row) => ({ ...row, subject: "" }));
  const evaluation = lab.evaluate();
  expect(placeRows(lab).waiting.map(({ cause }) => cause)).toEqual(Array(4).fill("clash"));
  expect(findingsOf(evaluation)).toHaveProperty("steps-unlogged");
});

test("the station's entries give the steps, and rows that contradict them wait", () => {
  const entry = (at: number, transaction: string, outcome: string) => ({
    ...{ at: iso(second(at)), device: "D1", build: "", subject: "P01", instance: FINGER, kind: "mated" },
    ...{ transaction, attempt: 1, outcome, durationMs: 3000 },
  });
  const given = {
    sessions: [{ ...SESSION, steps: [] }],
    entries: [entry(10, "S1", "accept"), entry(30, "S2", "reject")],
  };
  const { attempts, waiting } = place([stray(second(11)), stray(second(31))], given);
  expect(attempts).toMatchObject([{ subject: "P01", instance: FINGER, kind: "mated", transaction: "S1" }]);
  expect(waiting).toMatchObject([{ cause: "other-outcome" }]);
});

test("a row assigned to a step takes its place in it, and a row that fits ignores a decision", () => {
  const log = [stray(second(19.9), "reject"), stray(second(30))];
  const joins = decision([second(19.9)], { subject: "P01", kind: "mated", transaction: "S1" });
  const { attempts, setAside } = place(log, { rowDecisions: [joins, decision([second(30)])] });
  expect(attempts.map(({ attempt, outcome }) => `${attempt} ${outcome}`).sort()).toEqual(["1 reject", "2 accept"]);
  expect(setAside).toEqual([]);
});

test("waiting rows hold back only the claim that they could break", () => {
  const times = Array.from({ length: 8 }, (_, at) => START - (at + 1) * MINUTE);
  const withRows = (rows, given = {}, plan = {}) => {
    const lab = Object.assign(strip(heldCampaign()), records(given));
    Object.assign(lab.plan, plan);
    lab.log.push(...rows);
    return lab.evaluate();
  };
  const rejects = times.map((time) => stray(time, "reject"));
  expect(verdicts(withRows(rejects.slice(0, 1)))).toEqual(["supported", "supported"]);
  // 8 of 150 is above the claim of 5 %.
  expect(verdicts(withRows(rejects))).toEqual(["supported", "inconclusive"]);
  expect(verdicts(withRows(times.map((time) => stray(time, "accept", { durationMs: 2001, kind: "mated" }))))).toEqual([
    "supported",
    "inconclusive",
  ]);
  expect(verdicts(withRows([stray(times[0])]))).toEqual(["inconclusive", "supported"]);
  expect(verdicts(withRows([stray(times[0])], {}, { mismatchTolerance: 0.5 }))).toEqual(["supported", "supported"]);
  // 44 of 4,350 comparisons is above the claim of 1 %.
  const many = Array.from({ length: 44 }, (_, at) => stray(START - (at + 1) * MINUTE));
  expect(verdicts(withRows(many, {}, { mismatchTolerance: 0.5 }))).toEqual(["inconclusive", "supported"]);

  const decided = withRows(rejects, { rowDecisions: [decision(times)] });
  expect(leftOut(decided)).toEqual({ "set-aside": 8 });
  expect(decided.frr.verdict).toBe("supported");
  expect(decided.frr.reasons.at(-1)).toMatch(/rests on log rows.*8 more failed transactions/);
});

test.each([true, false])("rejections cut from a log, with ids or not (%s), are missed by the sessions", (named) => {
  const lab = heldCampaign(
    30,
    Array.from({ length: 48 }, (_, at) => (at % 6 === 1 ? 3 : 0)),
  );
  lab.scores = [];
  if (!named) strip(lab);
  lab.log = lab.log.filter(({ outcome }) => outcome === "accept");
  const evaluation = lab.evaluate();
  expect(evaluation.frr).toMatchObject({ errors: 0, trials: 142, verdict: "inconclusive" });
  expect(findingsOf(evaluation)["steps-unlogged"]).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map(code));
});

test("the suggested offset places every row, also where the clock changed", () => {
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 30_000 }), fc.constantFrom(1, -1), fc.boolean(), (size, sign, changes) => {
      const change = changes ? START + 2.5 * DAY : 0;
      const lab = strip(heldCampaign(4, [0, 3, 1, 2]), (time) => (time < change ? 0 : size * sign));
      const { aheadSeconds, from } = suggestOffset("D1", lab.log, placeRows(lab));
      expect(from !== null).toBe(changes);
      lab.clockOffsets = [offset(aheadSeconds, from && iso(from))];
      expect(placeRows(lab).waiting).toEqual([]);
    }),
    { seed: 6, numRuns: 30 },
  );
});

test("the report lists each decision with its reason", () => {
  const given = records({ rowDecisions: [decision([START, START + 1], { reason: "A demonstration" })] });
  expect(rowDecisionBlocks({ ...soundCampaign(1), ...given })[1].rows).toEqual([
    [
      { strong: "2 rows of D1 from 2027-03-01 09:00:00", details: ["A demonstration"] },
      "Set aside",
      "Test, 2027-04-01 02:00",
    ],
  ]);
});

test("an impostor's step that the log lacks may have been an accept", () => {
  const lab = strip(heldCampaign());
  lab.sessions.push({ ...lab.sessions[0], device: "D2", kind: "non-mated", steps: [] });
  expect(verdicts(lab.evaluate())).toEqual(["inconclusive", "supported"]);
});
