import fc from "fast-check";
import { expect, test } from "vitest";
import { recordsSchema } from "@/lib/protocol/campaign";
import { evaluate } from "@/lib/protocol/evaluate";
import { correct } from "@/lib/protocol/station/correct";
import { guide } from "@/lib/protocol/station/next-step";
import { takeTap } from "@/lib/protocol/station/tap";
import { attempt, DAY, FINGER, HOUR, member, SIGNED, soundCampaign, START } from "@/tests/support/campaign";

const BASE = { ...soundCampaign(2, 1).plan, timeLimitMs: 0, instances: [FINGER] };
const ONE_VISIT = { gap: { size: 0, unit: "hours" } };

/** One person at the station, with a clock that moves a second for each tap. */
function bench({ profile = {}, toe = {}, ...plan } = {}, records = {}) {
  const campaign = {
    ...recordsSchema.parse({}),
    plan: { ...BASE, ...plan, profile: { ...BASE.profile, ...profile }, toe: { ...BASE.toe, ...toe } },
    crew: [member("P01")],
    log: [],
    ...records,
  };
  const at = {
    now: START,
    visit: { campaign, entries: [] },
    campaign: () => ({ ...at.visit.campaign, entries: [...at.visit.campaign.entries, ...at.visit.entries] }),
    begin(kind, recording = "station") {
      at.now += DAY + HOUR;
      const run = { build: BASE.toe.firmware, recording, taps: [], steps: [], givenUp: [], corrections: [] };
      at.visit = { campaign: at.campaign(), kind, serial: "D1", startedAt: at.now, run, entries: [] };
      return at;
    },
    guide: () => guide(at.visit, at.now),
    take(tap) {
      at.now += 1000;
      const { visit, refusal } = takeTap(at.visit, { id: String(at.now), at: at.now, ...tap }, at.now);
      at.visit = visit ?? at.visit;
      return refusal;
    },
    /** Answers the next attempts, and names each. */
    play: (...outcomes) =>
      outcomes.map((outcome) => {
        if (at.guide().step.type === "disengage") at.take({ type: "disengage", disengaged: true });
        const { place } = at.guide().step;
        const [word, durationMs = 500] = [outcome].flat();
        expect(at.take({ type: "attempt", place, outcome: word, durationMs })).toBeUndefined();
        return Object.values(place).join(" ");
      }),
    correct(index, after) {
      const { visit, refusal } = correct(at.visit, { before: at.visit.entries[index], after, reason: "x", ...SIGNED });
      at.visit = visit ?? at.visit;
      return refusal;
    },
  };
  return at;
}

test("whatever the outcomes, following the station breaks no rule and gives what the plan asks for", () => {
  const plans = fc.record({
    instances: fc.subarray([FINGER, "left-index", "right-thumb"]),
    countBy: fc.constantFrom("person", "instance"),
    maxAttempts: fc.integer({ min: 1, max: 3 }),
    enrolmentAttempts: fc.constantFrom(null, 1, 2),
    transactions: fc.integer({ min: 1, max: 4 }),
    timeLimitMs: fc.constantFrom(0, 1000),
    profile: fc.record({
      transactionCap: fc.integer({ min: 1, max: 3 }),
      enrolmentTries: fc.constantFrom(null, 1, 2),
      gap: fc.record({ size: fc.constantFrom(0, 24), unit: fc.constant("hours") }),
    }),
  });
  const answers = fc.infiniteStream(fc.tuple(fc.constantFrom("accept", "reject", "fta"), fc.constantFrom(500, 1500)));
  fc.assert(
    fc.property(plans, answers, (plan, stream) => {
      const at = bench(plan);
      const oneVisit = plan.profile.gap.size === 0;
      for (const kind of oneVisit ? ["combined"] : ["enrolment", ...Array(4).fill("verification")]) {
        at.begin(kind);
        for (let { step, mayGiveUp } = at.guide(); step.type !== "done"; { step, mayGiveUp } = at.guide()) {
          if (mayGiveUp !== null && at.visit.entries.length > 6) at.take({ type: "give-up", instance: mayGiveUp });
          else at.play(stream.next().value);
          expect(at.visit.run.taps.length).toBeLessThan(60);
        }
        const stray = { kind: "mated", instance: plan.instances[0] ?? "", transaction: "S99", attempt: 1 };
        expect(at.take({ type: "attempt", place: stray, outcome: "accept", durationMs: 1 })).toMatch(/not the next/);
      }

      const { entries } = at.campaign();
      const names = entries.map(({ kind, instance, transaction, attempt }) =>
        [kind, instance, transaction, attempt].join(),
      );
      expect(new Set(names).size).toBe(names.length);
      const enrolled = entries.filter(({ kind, outcome }) => kind === "enrol" && outcome === "accept").length;
      const subjects = plan.countBy === "instance" ? enrolled : Math.min(1, enrolled);
      const begun = entries.filter(({ kind, attempt }) => kind === "mated" && attempt === 1);
      expect(begun).toHaveLength(subjects * Math.min(plan.transactions, plan.profile.transactionCap));
      for (const { transaction, attempt } of entries.filter(({ kind }) => kind === "enrol")) {
        expect(attempt).toBeLessThanOrEqual(plan.enrolmentAttempts ?? Infinity);
        expect(Number(transaction.slice(1))).toBeLessThanOrEqual(plan.profile.enrolmentTries ?? Infinity);
      }
      const broken =
        /^(not-enrolled|transaction-cap|attempt-|session-gap|no-disengagement|re-enrolment|duration-missing)/;
      expect(evaluate(at.campaign(), []).findings.filter(({ code }) => broken.test(code))).toEqual([]);
    }),
    { seed: 4, numRuns: 80 },
  );
});

test("a transaction ends at an accept in time or at the limit, and instances take turns", () => {
  const at = bench({ instances: ["a", "b"], transactions: 3, timeLimitMs: 1000, profile: ONE_VISIT }).begin("combined");
  expect(at.play("accept", "accept", ["accept", 1001], "accept", "reject", "fta", "reject", "accept")).toEqual([
    ...["enrol a S1 1", "enrol b S1 1", "mated a S1 1", "mated a S1 2"],
    ...["mated b S1 1", "mated b S1 2", "mated b S1 3", "mated a S2 1"],
  ]);
  expect(at.guide().step).toEqual({ type: "done" });
});

test("an enrolment is given up only after a failure, and goes on in the next session under a new id", () => {
  const at = bench().begin("enrolment");
  expect(at.take({ type: "give-up", instance: FINGER })).toMatch(/has just failed/);
  at.play("fta");
  at.take({ type: "give-up", instance: FINGER });
  expect(at.guide().step).toEqual({ type: "done" });
  expect(at.begin("enrolment").play("accept")).toEqual([`enrol ${FINGER} S2 1`]);
});

test("a ToE that keeps no references enrols in every visit", () => {
  const at = bench({ toe: { referenceStorage: "enrolled-each-visit" } });
  at.begin("combined").play("accept", "accept");
  expect(at.begin("combined").play("accept", "accept")).toEqual([`enrol ${FINGER} S2 1`, `mated ${FINGER} S2 1`]);
});

test("references that a retired unit held are enrolled anew", () => {
  const devices = [{ serial: "D0", build: "", events: [{ date: "2027-03-01", kind: "retired", note: "" }] }];
  const records = { devices, log: [attempt("P01", { kind: "enrol", device: "D0" })] };
  const stepUnder = (referenceStorage) => bench({ toe: { referenceStorage } }, records).begin("enrolment").guide().step;
  expect(["held-on-unit", "restored"].map((storage) => stepUnder(storage).type)).toEqual(["attempt", "done"]);
});

test("the device log counts towards the cap, and its ids are not used again", () => {
  const log = [attempt("P01", { kind: "enrol" }), attempt("P01", { transaction: "S7", time: START + HOUR })];
  const at = bench({ transactions: 2, profile: ONE_VISIT }, { log }).begin("combined");
  expect(at.play("accept")).toEqual([`mated ${FINGER} S8 1`]);
  expect(at.guide().step).toEqual({ type: "done" });
});

test("practice cannot interrupt a transaction, and warns for an hour", () => {
  const at = bench({ profile: ONE_VISIT }).begin("combined");
  at.play("accept");
  at.take({ type: "attempt", place: at.guide().practice[0], outcome: "reject", durationMs: null });
  expect([HOUR - 1, HOUR].map((wait) => guide(at.visit, at.now + wait).practisedWithinHour)).toEqual([true, false]);
  expect(at.play("reject")).toEqual([`mated ${FINGER} S1 1`]);
  expect(at.guide().practice).toEqual([]);
});

test("a tap keeps its time, between the last entry and the clock", () => {
  const at = bench().begin("enrolment");
  const { startedAt } = at.visit;
  for (const time of [0, startedAt + 1500, Infinity])
    at.take({ type: "attempt", place: at.guide().step.place, outcome: "fta", durationMs: null, at: time });
  expect(at.visit.entries.map((entry) => Date.parse(entry.at) - startedAt)).toEqual([1, 1500, 3000]);
});

test("a correction must leave a sequence that could have happened", () => {
  const at = bench({ timeLimitMs: 1000, profile: ONE_VISIT }).begin("combined");
  at.play("accept", ["accept", 1500], "reject", "accept", "accept");
  expect(at.correct(0, { outcome: "reject", durationMs: 500 })).toMatch(/would no longer count/);
  expect(at.correct(1, { outcome: "accept", durationMs: 900 })).toMatch(/has a later attempt/);
  expect(at.correct(2, { outcome: "accept", durationMs: 500 })).toMatch(/has a later attempt/);
  expect(at.correct(2, { outcome: "fta", durationMs: null })).toMatch(/needs its duration/);
  expect(at.correct(3, null)).toMatch(/Only the last/);
  expect(at.correct(2, { outcome: "fta", durationMs: 500 })).toBeUndefined();
  expect(at.correct(4, null)).toBeUndefined();
  expect(at.play("accept")).toEqual([`mated ${FINGER} S3 1`]);
});
