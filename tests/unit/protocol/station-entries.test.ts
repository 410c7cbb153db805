import { expect, test } from "vitest";
import { findingsOf, HOUR, soundCampaign } from "../../support/campaign";

/** The evaluator recorded everything that the device logged, a little later and under other ids. */
function recordedTwice() {
  const lab = soundCampaign();
  lab.entries = lab.log.map(
    ({ time, device, build, subject, instance, kind, transaction, attempt, outcome, durationMs }) => ({
      ...{ device, build, subject, instance, kind, attempt, outcome, durationMs },
      at: new Date(time + 2 * HOUR).toISOString(),
      transaction: `S${transaction}`,
    }),
  );
  return lab;
}

test("entries alone give what a log gives", () => {
  const lab = recordedTwice();
  lab.log = [];
  for (const row of lab.scores) row.transaction = `S${row.transaction}`;
  expect(lab.evaluate()).toMatchObject({
    findings: [],
    frr: { trials: 150, verdict: "supported" },
    far: { verdict: "supported" },
  });
});

test("where the log has the same attempts, they count once", () => {
  expect(recordedTwice().evaluate()).toMatchObject({
    findings: [],
    frr: { trials: 150 },
    rows: { log: { read: 360, used: 180, leftOut: [{ reason: "logged", rows: 180 }] } },
  });
});

test("where they differ, the log counts and there is a finding", () => {
  const lab = recordedTwice();
  lab.reject("P01", "2");
  lab.entries.find(({ subject, transaction }) => subject === "P02" && transaction === "S3").outcome = "reject";
  const evaluation = lab.evaluate();
  expect([evaluation.frr.errors, findingsOf(evaluation)]).toEqual([1, { "station-log-mismatch": ["P01", "P02"] }]);
});

test("a rejection that was cut from the log of a single visit still counts", () => {
  const lab = recordedTwice();
  lab.log.slice(1, 6).forEach((row, at) => {
    row.time = lab.log[0].time + at * 60_000 + 1;
    lab.entries[at + 1].at = new Date(row.time + 40_000).toISOString();
  });
  lab.entries[2].outcome = "reject";
  lab.log.splice(2, 1);
  const evaluation = lab.evaluate();
  expect(evaluation.frr).toMatchObject({ errors: 1, trials: 150 });
  expect(findingsOf(evaluation)["station-log-mismatch"]).toEqual(["P01"]);
});
