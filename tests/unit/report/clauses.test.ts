// What the standard asks a report to state. The findings have their own cases, in rules.test.ts.
import { expect, test } from "vitest";
import { instanceChoices } from "@/lib/protocol/modality";
import { takesSeveralAtOnce } from "@/lib/protocol/toe";
import { buildReport } from "@/lib/report/build-report";
import { attempt, findingsOf, soundCampaign } from "../../support/campaign";
import { inputOf } from "./sample";

function section(campaign, title: string) {
  const found = buildReport(inputOf(campaign)).sections.find((each) => each.title === title);
  return JSON.stringify(found, (key, value) => (key === "svg" ? undefined : value));
}

test.each([
  ["4.1", "toe.capture", "Target of Evaluation"],
  ["4.1", "toe.ftaPolicy", "Target of Evaluation"],
  ["4.2", "toe.sensorPlace", "Target of Evaluation"],
  ["4.3", "conditions.light", "Test conditions"],
  ["4.5", "toe.adaptationEmulation", "Target of Evaluation"],
  ["5.1", "toe.customisation", "Target of Evaluation"],
  ["5.2.2.2", "conditions.harness", "Method"],
  ["5.2.3", "conditions.posture", "Test conditions"],
  ["6.1.1", "conditions.training", "Test crew"],
  ["6.1.4.4", "conditions.devicePosition", "Test conditions"],
])("%s: %s is printed, and is a violation while it is blank", (_, path, title) => {
  const campaign = soundCampaign(2);
  const { plan } = campaign;
  plan.modality = "voice";
  Object.assign(plan.toe, { speech: "text-dependent", adaptsReferences: true, adaptationEmulation: "Daily use" });
  plan.conditions.devicePosition = "On the table";
  const [part, field] = path.split(".");
  plan[part][field] = "The lab wrote this";
  expect(section(campaign, title)).toContain("The lab wrote this");
  expect(findingsOf(campaign.evaluate())).not.toHaveProperty("not-recorded");
  plan[part][field] = "";
  expect(findingsOf(campaign.evaluate())).toHaveProperty("not-recorded");
});

test("4.2, 5.2.3.2: equivalent devices are named, and the results are called a baseline", () => {
  const campaign = soundCampaign(2);
  campaign.plan.toe.equivalentDevices = "The tablet with this sensor";
  expect(section(campaign, "Target of Evaluation")).toContain("The tablet with this sensor");
  expect(section(campaign, "Test conditions")).toContain("The results are a baseline");
});

test("5.1: the lab must state that it followed parts 1 and 2", () => {
  const campaign = soundCampaign(2);
  campaign.plan.conditions.followsParts1And2 = false;
  expect(findingsOf(campaign.evaluate())).toHaveProperty("not-recorded");
});

test("6.1.2: the report says whether anyone gave several instances", () => {
  const campaign = soundCampaign(2);
  expect(section(campaign, "Test crew")).toContain("No. Each person gave one");
  campaign.log.push(attempt("P01", { kind: "enrol", instance: "left-index" }));
  expect(section(campaign, "Test crew")).toContain("Yes, from 1 person");
});

test("6.1.4.1: a device that takes several fingers at once is tested by hand", () => {
  const { plan } = soundCampaign(2);
  plan.toe.fingers = "several";
  expect(instanceChoices(plan.modality, takesSeveralAtOnce(plan))).toEqual(["right-hand", "left-hand"]);
});

test("6.1.4.3: a visible-light iris report gives the crew and its errors by eye colour", () => {
  const campaign = soundCampaign(6);
  campaign.plan.modality = "iris";
  Object.assign(campaign.plan.toe, { eyes: "one", light: "visible" });
  campaign.crew.forEach((each, at) => (each.eyeColour = at < 3 ? "hazel" : "blue"));
  campaign.reject("P01", "1");
  expect(section(campaign, "Test crew")).toMatch(/"hazel","3"/i);
  expect(section(campaign, "Results")).toMatch(/"hazel","details":[^}]*},{[^}]*"1 of 15"/i);
});
