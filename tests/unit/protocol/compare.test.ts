import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compareCampaigns } from "@/lib/protocol/compare";
import { bootstrapFloor } from "@/lib/stats/bootstrap-summary";
import { fixture } from "../../support/answers";
import { soundCampaign } from "../../support/campaign";
import { upperbound } from "../../support/cli";

function withRejections(people: number) {
  const lab = soundCampaign();
  for (const { subject } of lab.crew.slice(0, people)) lab.reject(subject, "1");
  lab.plan.toe.firmware = `build ${people}`;
  return { plan: lab.plan, evaluation: lab.evaluate() };
}

test("a rate is lower only where chance does not explain it", () => {
  const [none, two, many] = [0, 2, 30].map(withRejections);
  expect(compareCampaigns(none, two).lower).toEqual({ far: "neither", frr: "neither" });
  expect(compareCampaigns(two, many).lower.frr).toBe("first");
  expect(compareCampaigns(many, two)).toMatchObject({
    lower: { far: "neither", frr: "second" },
    planDifferences: [{ field: "Firmware build", from: "build 30", to: "build 2" }],
  });
});

test("a campaign without scores has no FAR to compare", () => {
  const lab = Object.assign(soundCampaign(), { scores: [] });
  expect(compareCampaigns(withRejections(0), { plan: lab.plan, evaluation: lab.evaluate() }).lower.far).toBe("unknown");
});

test.each([
  [0.95, 0],
  [0.94, 1],
  [0.8, 2],
])("the lower bound at %d starts the bin of its replicate", (confidence, from) => {
  const histogram = [5, 10, 85].map((count, at) => ({ from: at, to: at + 1, count }));
  expect(bootstrapFloor({ mean: 0, histogram }, confidence)).toBe(from);
});

test("the command gives each folder's own known answers", () => {
  const names = ["clean-campaign", "faulty-campaign"];
  const { campaigns } = upperbound("compare", ...names.map((name) => fixture(name)), "--json").json();
  names.forEach((name, at) => {
    const { far, frr } = JSON.parse(readFileSync(fixture(`${name}.expected.json`), "utf8"));
    for (const [rate, { errors, trials, verdict }] of Object.entries({ far, frr }))
      expect(campaigns[at][rate]).toMatchObject({ errors, trials, verdict });
  });
});
