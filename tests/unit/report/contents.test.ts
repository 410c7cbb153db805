import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { MODALITIES } from "@/lib/protocol/modality";
import { PLAN_FIELDS, PLAN_PATHS } from "@/lib/protocol/plan-fields";
import * as rules from "@/lib/protocol/rules/all";
import { buildReport } from "@/lib/report/build-report";
import { missingForReport } from "@/lib/report/missing";
import { renderPdf } from "@/lib/report/render-pdf";
import { REQUIREMENTS } from "@/lib/report/requirements";
import { attempt, DAY, member, SIGNED, soundCampaign, START } from "../../support/campaign";
import { inputOf, ISSUE, issuedInput, reportInput } from "./sample";

const said = (input) => JSON.stringify(buildReport(input), (key, value) => (key === "svg" ? undefined : value));

function outcomes(input) {
  const { rows } = buildReport(input)
    .sections.find(({ number }) => number === "Annex A")
    .blocks.at(-1);
  return rows.map(([clause, text, outcome]) => ({ clause, text, outcome: outcome.strong ?? outcome }));
}

test("the checklist has every rule that cites a clause, and every field that a clause requires", () => {
  for (const { code, clause } of Object.values(rules).filter(({ clause, code }) => clause && code !== "not-recorded")) {
    expect(REQUIREMENTS.find(({ codes }) => codes?.includes(code))?.clause, code).toBe(clause);
  }
  for (const path of PLAN_PATHS.filter((each) => PLAN_FIELDS[each].requiredBy)) {
    expect(
      REQUIREMENTS.some(({ fields }) => fields?.(path)),
      path,
    ).toBe(true);
  }
});

test("a sound campaign meets the checklist, and a fault fails only its own line", () => {
  const campaign = soundCampaign();
  const open = () => outcomes(inputOf(campaign)).filter(({ outcome }) => !/^Met|statement/.test(outcome));
  expect(open()).toEqual([]);
  campaign.observations.push({ subject: "P01", at: SIGNED.at, kind: "help-given", note: "Helped Jane Doe" });
  campaign.plan.toe.sensorModel = "";
  expect(open().map(({ clause, outcome }) => `${clause} ${outcome}`)).toEqual(["4.2 Not met", "6.1.3 Not met"]);
  expect(said(inputOf(campaign))).not.toContain("Jane");
});

test("a profile's looser rule does not pass for the standard's", () => {
  const campaign = soundCampaign(4, 6);
  Object.assign(campaign.plan.profile, { transactionCap: 10, gap: { size: 0, unit: "hours" } });
  campaign.logged("P01", "2").time = START + DAY + 60_000;
  const lines = outcomes(inputOf(campaign)).filter(({ text }) => /than five|a day apart/.test(text));
  expect(lines.map(({ outcome }) => outcome)).toEqual(["Not assessed", "Not assessed"]);
});

test("an empty campaign meets nothing, and cannot be submitted", () => {
  const input = inputOf(Object.assign(soundCampaign(2), { crew: [], log: [], scores: [] }));
  expect(outcomes(input).filter(({ outcome }) => outcome === "Met")).toEqual([]);
  expect(missingForReport(input).filter(({ blocks }) => blocks)).toMatchObject([{ where: "imports" }]);
});

test.each([
  [{ crew: [], log: [], scores: [] }, "nothing was measured"],
  [{ log: [] }, "There is no device log, so the offline scores"],
  [{ scores: [] }, "There are no offline scores. FAR rests"],
])("a campaign with %j says so in its summary", (lacking, statement) => {
  const input = inputOf(Object.assign(soundCampaign(4), lacking));
  expect(JSON.stringify(buildReport(input).sections[0])).toContain(statement);
  expect(said(input)).not.toMatch(/undefined|NaN|Infinity/);
  expect(renderPdf(input).length).toBeGreaterThan(0);
});

test.each(MODALITIES)("a %s report has the fields of that modality alone", (modality) => {
  const own = { fingerprint: "Fingers taken", iris: "Iris illumination", face: "Selfie stick", voice: "Speech mode" };
  const campaign = soundCampaign(4);
  campaign.plan.modality = modality;
  const text = said(inputOf(campaign));
  expect(Object.values(own).filter((label) => text.includes(`"label":"${label}`))).toEqual([own[modality]]);
});

test("the test dates are those of the rows that count, on the campaign's clock", () => {
  const campaign = soundCampaign(4);
  campaign.log.push(attempt("P01", { kind: "practice", transaction: "9", time: START - 9 * DAY }));
  campaign.logged("P02", "5").time = Date.parse("2027-03-06T23:30:00Z");
  expect(buildReport(inputOf(campaign)).facts).toContainEqual({
    label: "Test dates",
    value: "2027-03-01 to 2027-03-07",
  });
});

test("approval changes the cover and two lines of traceability, and nothing else", () => {
  const [draft, issued] = [reportInput(), issuedInput()].map((input) =>
    JSON.stringify(buildReport(input).sections, null, 1).split("\n"),
  );
  expect(issued.filter((line, at) => line !== draft[at])).toEqual([
    expect.stringContaining(ISSUE.keyFingerprint),
    expect.stringContaining(ISSUE.audit.head),
  ]);
});

test("a replacement, self-approval and a withdrawn import are stated", () => {
  const handovers = [{ account: "Cem", madeBy: "Ada", date: "2027-03-01", confirmedBy: null }];
  const text = said({ ...issuedInput(), issue: { ...ISSUE, selfApproved: true, handovers } });
  expect(text).toContain("Nobody has confirmed that Cem holds it");
  expect(text).toContain("replaces revision 1 of TR-2027-007, issued on 2027-03-20. Reason: The customer's address");
  expect(text).toContain("No second person reviewed");
  expect(text).toContain("Withdrawn on 2027-03-09 10:00. Reason: The run stopped early.");
  expect(said(issuedInput())).not.toContain("No second person");
});

test("2,450 people, each with a finding and an ethnicity of their own, keep the report short", () => {
  const crew = range(2450).map((at) => member(`S${at}`, { ethnicity: `E${at}`, briefed: null }));
  const log = crew.map(({ subject }) => attempt(subject, { kind: "enrol" }));
  const text = said(inputOf(Object.assign(soundCampaign(2), { crew, log, scores: [] })));
  expect(text).toContain("and 2,430 more");
  expect(text).toContain('["2,430 more groups","2,430"');
  expect(text.length).toBeLessThan(40_000);
});

test("a deviation blocks submission until it is justified, and a violation does not", () => {
  const campaign = soundCampaign();
  Object.assign(campaign.crew[0], { ethnicity: "", briefed: null });
  const blocking = () => missingForReport(inputOf(campaign)).filter(({ blocks }) => blocks);
  expect(blocking()).toMatchObject([{ where: "findings", what: expect.stringContaining("Ethnicity") }]);
  campaign.justifications.push({ code: "ethnicity-missing", text: "Declined.", ...SIGNED });
  expect(blocking()).toEqual([]);
});

test("the summary names a group that stands out", () => {
  const campaign = soundCampaign(60);
  const summary = () => JSON.stringify(buildReport(inputOf(campaign)).sections[0]);
  expect(summary()).not.toContain("stand out");
  for (const [at, person] of campaign.crew.entries()) person.age = at < 12 ? 70 : 25;
  for (const { subject } of campaign.crew.slice(0, 12)) campaign.logged(subject, "1").outcome = "reject";
  // 12 of 60 transactions against 12 of 300.
  expect(summary()).toContain("People aged 60 and over are rejected 5.0 times as often");
});

test("a Rule of 3 that decides in spite of errors is explained", () => {
  const input = inputOf(soundCampaign(4));
  expect(said(input)).not.toContain("It still decides");
  Object.assign(input.evaluation.far, { decidingBound: "ruleOfThree", ruleOfThree: { status: "errors", text: "" } });
  expect(said(input)).toContain("It still decides, as a floor");
});
