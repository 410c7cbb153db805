import { expect, test } from "vitest";
import { attempt, soundCampaign } from "../../support/campaign";

function attested(spoil = (_lab) => {}, rates = { attestedFar: 0.0001, attestedFrr: 0.03 }) {
  const lab = soundCampaign();
  for (const subject of ["P01", "P02", "P03"]) lab.reject(subject, "1");
  spoil(lab);
  const { far, frr } = lab.evaluate();
  Object.assign(lab.plan, rates);
  const evaluation = lab.evaluate();
  expect([evaluation.far, evaluation.frr]).toEqual([far, frr]);
  return evaluation.selfAttestation;
}
const outcomes = (...given: Parameters<typeof attested>) => attested(...given).map(({ outcome }) => outcome);

test("an attested rate stands if the bootstrap mean is within it, and moves no verdict", () => {
  const [far, frr] = attested();
  expect(far).toMatchObject({ name: "FAR", outcome: "stands", bootstrapMean: 0 });
  expect(far.text).toContain("does not show the rate to be so low");
  expect(frr.outcome).toBe("stands");
  expect(frr.bootstrapMean).toBeCloseTo(3 / 150, 2);
  expect(outcomes(undefined, { attestedFar: null, attestedFrr: 0.01 })).toEqual(["exceeded"]);
  expect(outcomes((lab) => (lab.score("P01", "2", "P02").score = 70))).toEqual(["exceeded", "stands"]);
});

test("it never stands on incomplete evidence, or on none", () => {
  expect(outcomes((lab) => (lab.score("P01", "2", "P02").score = NaN))).toEqual(["unassessed", "stands"]);
  expect(outcomes((lab) => (lab.logged("P04", "1").durationMs = null))).toEqual(["stands", "unassessed"]);
  expect(outcomes((lab) => (lab.log = []))).toEqual(["unassessed", "unassessed"]);
  expect(outcomes((lab) => Object.assign(lab, { log: [], scores: [] }))).toEqual(["unassessed", "unassessed"]);
});

test("the device's decisions are counted against the offline ones", () => {
  const lab = soundCampaign();
  lab.reject("P01", "1");
  lab.score("P02", "1").score = 20;
  lab.score("P02", "2").score = 20;
  lab.logged("P03", "1").outcome = "reject";
  lab.scores.splice(lab.scores.indexOf(lab.score("P04", "1")), 1);
  lab.log.push(attempt("P05", { kind: "non-mated", transaction: "x", referenceSubject: "P06" }));
  [90, 91, 86].forEach((score, at) => (lab.logged("P07", String(at + 1)).score = score));

  const { onlineOffline, mismatches } = lab.evaluate();
  expect(onlineOffline).toEqual({
    mated: { accept: { accept: 145, reject: 2, missing: 1 }, reject: { accept: 1, reject: 1, missing: 0 } },
    impostors: { accepted: 1, unmatched: 1 },
    offlineFrr: { errors: 3, trials: 149, rate: 3 / 149 },
    scores: { attempts: 3, equal: 1, medianDifference: 1, largestDifference: 4 },
    tolerated: false,
  });
  expect(mismatches).toMatchObject({ errors: 5, trials: 151 });
  lab.plan.mismatchTolerance = 0.04;
  expect(lab.evaluate().onlineOffline.tolerated).toBe(true);
});
