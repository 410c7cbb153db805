import { expect, test } from "vitest";
import { CAMPAIGN_PAGES } from "@/app/campaigns/[campaignId]/campaign-pages";
import { nextStep } from "@/app/campaigns/[campaignId]/overview/_components/next-step";
import { preparations } from "@/app/campaigns/[campaignId]/overview/_components/preparation";
import { attempt, member, SIGNED, soundCampaign } from "../../support/campaign";

function stepOf(campaign: ReturnType<typeof soundCampaign>, stage = {}) {
  const state = { plan: campaign.plan, piloted: false, frozen: true, evaluation: campaign.evaluate(), ...stage };
  const groundwork = { units: 1, roles: ["certifier" as const], labIsNamed: true, selfApproval: false, ...state };
  const { title, page } = nextStep({ ...state, preparations: preparations(groundwork) });
  expect(["/lab", ...CAMPAIGN_PAGES.map(({ href }) => href)]).toContain(page.split("#")[0]);
  return `${title} (${page})`;
}

test("it leads from an empty campaign to the report", () => {
  const { plan, crew, log, scores } = soundCampaign();
  const campaign = soundCampaign();
  Object.assign(campaign, { crew: [], log: [], scores: [] });
  Object.assign(campaign.plan, { claims: { far: null, frr: null }, toe: { ...plan.toe, vendor: "" } });
  const planning = { frozen: false };

  expect(stepOf(campaign, planning)).toBe("Enter the claims (plan)");
  campaign.plan.claims = plan.claims;
  expect(stepOf(campaign, planning)).toBe("Describe the Target of Evaluation (toe)");
  campaign.plan.toe = plan.toe;
  expect(stepOf(campaign, { ...planning, units: 0 })).toBe("List the device units (toe)");
  const offline = { ...planning, units: 0, plan: { ...campaign.plan, offlineOnly: true } };
  expect(stepOf(campaign, offline)).toBe("Import the offline scores (imports)");
  expect(stepOf(campaign, planning)).toBe("Choose the size of the crew (planner)");
  campaign.plan.people = 30;
  expect(stepOf(campaign, planning)).toBe("Recruit the crew (crew)");
  campaign.crew = crew.slice(0, 20);
  expect(stepOf(campaign, planning)).toBe("Recruit more people (composition)");
  campaign.crew = crew;
  expect(stepOf(campaign, { ...planning, roles: ["lab-manager"] })).toContain("a certifier (members)");
  expect(stepOf(campaign, { ...planning, labIsNamed: false })).toBe("Name the lab (/lab)");
  expect(stepOf(campaign, planning)).toBe("Begin collection (plan)");
  expect(stepOf(campaign, { ...planning, piloted: true })).toBe("End the pilot and begin collection (plan)");
  expect(stepOf(campaign)).toBe("Import the first device log (imports)");
  campaign.log = log.slice(0, -1);
  expect(stepOf(campaign)).toBe("Go on with the sessions (calendar)");
  campaign.log = log;
  expect(stepOf(campaign)).toBe("Import the offline scores (imports)");
  campaign.scores = scores.filter((_, at) => at !== 1);
  expect(stepOf(campaign)).toMatch(/^Mend or justify.*findings#missing-comparisons/);
  campaign.scores = scores;
  expect(stepOf(campaign)).toBe("Submit the report (report)");
});

test("a fault in the procedure comes before further sessions, until it is justified", () => {
  const campaign = soundCampaign();
  campaign.log.pop();
  campaign.observations = [{ subject: "P01", at: SIGNED.at, kind: "help-given", note: "" }];
  expect(stepOf(campaign)).toContain("findings#evaluator-stepped-in");
  campaign.justifications = [{ code: "evaluator-stepped-in", text: "Once", ...SIGNED }];
  expect(stepOf(campaign)).toContain("Go on with the sessions");
});

test("nothing is awaited from someone who failed to enrol, or in place of an excluded transaction", () => {
  const campaign = soundCampaign();
  campaign.exclusions = [{ subject: "P01", instance: "right-index", transaction: "5", reason: "Fell", ...SIGNED }];
  campaign.crew.push(member("P31"));
  campaign.log.push(attempt("P31", { kind: "enrol", outcome: "fta" }));
  expect(stepOf(campaign)).toBe("Submit the report (report)");
});

test("an inconclusive claim comes before the report", () => {
  const campaign = soundCampaign();
  for (const subject of ["P01", "P02", "P03", "P04", "P05"]) campaign.reject(subject, "1");
  expect(stepOf(campaign)).toBe("See what would settle the FRR claim (results)");
});
