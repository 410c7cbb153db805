import type { Page } from "@playwright/test";
import { PLAN } from "../integration/support/samples";
import { expect, refusedWith, test } from "./support/fixtures";
import { button, call, daytimeZone, startSession, tap } from "./support/station";
import { alertOn, card, expectAccessible } from "./support/steps";

const DROPPED = /Failed to load resource: net::ERR_/;
const HOUR = 3_600_000;
const ONE_VISIT = { ...PLAN.profile, gap: { size: 0, unit: "hours" } };

/** Books one person's sessions, some hours from now, and opens the first. */
async function openSession(page: Page, plan = {}, visits: [string, number][] = [["combined", 0]]) {
  await page.goto("/");
  const name = test.info().testId;
  const { campaignId } = await call(page, "create-campaign", {
    plan: {
      ...PLAN,
      offlineOnly: false,
      timeZone: daytimeZone(),
      profile: ONE_VISIT,
      transactions: 2,
      toe: { firmware: "B1", referenceStorage: "restored" },
      conditions: { instructions: "Hold the phone as you usually do." },
      ...plan,
    },
  });
  const member = { subject: "P1", consentForm: "v1", consentDate: "2026-01-01" };
  await call(page, "add-crew-member", { campaignId, member });
  const { unitId } = await call(page, "add-device-unit", { campaignId, unit: { serial: name.slice(-8) } });
  const { stationId } = await call(page, "add-station", { campaignId, name: `Desk ${name.slice(-8)}`, unitId });
  const hours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, from: "05:00", to: "20:00" }));
  await call(page, "update-calendar", { campaignId, calendar: { hours } });
  const paths = [];
  for (const [kind, inHours] of visits) {
    const start = new Date(Date.now() + inHours * HOUR).toISOString();
    const slot = { campaignId, subject: "P1", kind, stationId, start };
    paths.push(`/campaigns/${campaignId}/station?session=${(await call(page, "book-session", slot)).sessionId}`);
  }
  await page.goto(paths[0]);
  return paths;
}

const entries = (page: Page) => page.getByRole("table", { name: "Entries" }).locator("tbody tr");
const step = (page: Page, name: string) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const saved = (page: Page) => expect(page.getByText("All saved")).toBeVisible();

test("a timed session is run by keys, corrected, observed and ended", async ({ manager: page, expectedErrors }) => {
  expectedErrors.push(refusedWith(400), refusedWith(409));
  await page.setViewportSize({ width: 820, height: 1180 });
  await openSession(page, { timeLimitMs: 30_000 });
  await expect(card(page, "Read out")).toContainText("Hold the phone as you usually do.");
  await button(page, "Start session").click();
  await expect(page.getByText("Ask whether they still consent")).toBeVisible();
  await expectAccessible(page);
  await startSession(page);

  async function press(key: string, name: string) {
    await expect(button(page, name)).toBeEnabled();
    await page.keyboard.press(key);
  }
  await press("a", "Accepted");
  await button(page, "Practise").click();
  await expect(page.getByText("Practice in the hour before")).toBeVisible();
  await button(page, "Stop practising").click();
  await press("d", "They disengaged");
  await expect(button(page, "Rejected")).toBeDisabled();
  await press("s", "Start the attempt");
  await page.reload();
  await expect(page.getByRole("timer")).toBeVisible();
  await press("r", "Rejected");
  await press("s", "Start the attempt");
  await press("a", "Accepted");
  await expect(entries(page)).toHaveText([/S1, attempt 2Accepted in \d/, /S1, attempt 1Rejected in \d/, /Enrolment/]);
  await saved(page);

  await button(page, "Correct: Verification S1, attempt 1").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Accepted").check();
  await dialog.getByLabel("Reason").pressSequentially("Wrong button, no finger");
  await button(dialog, "Correct").click();
  await expect(dialog).toContainText("has a later attempt");
  await dialog.getByLabel("Not acquired").check();
  await button(dialog, "Correct").click();
  await expect(card(page, "Corrections")).toContainText(
    /Rejected in .* → Not acquired in .*Wrong button.*Test Manager/,
  );

  await button(page, "Glasses or lenses").click();
  await dialog.getByLabel("Note").fill("Reading glasses");
  await button(page, "Record").click();
  await expect(card(page, "Observations")).toContainText("Wore glasses or lenses: Reading glasses");
  await expect(button(page, "They disengaged")).toBeEnabled();
  await expectAccessible(page);

  await tap(page, "They disengaged", "Start the attempt", "Accepted");
  await page.getByLabel("are wiped from the unit").check();
  await button(page, "End session").click();
  await expect(page.getByText("The session ended at")).toBeVisible();
  await expect(entries(page)).toHaveCount(4);
  await expectAccessible(page);
});

test("a double tap, a dropped connection and a reload neither lose nor double an entry", async ({
  manager: page,
  expectedErrors,
}) => {
  expectedErrors.push(DROPPED);
  await openSession(page);
  await startSession(page);
  await button(page, "Not acquired").dblclick({ delay: 40 });
  await saved(page);
  await expect(entries(page)).toHaveText([/attempt 1Not acquired/]);

  // The server takes the first tap, and its answer is lost.
  await page.route("**/record-tap", (route) => route.fetch().then(() => route.abort()));
  await tap(page, "Accepted", "They disengaged", "Rejected");
  await expect(page.getByText("3 taps not saved yet")).toBeVisible();
  await expect(page.getByText("The server does not answer.")).toBeVisible();
  const time = await entries(page).first().getByRole("cell").first().innerText();
  await page.reload();
  await expect(page.getByText("3 taps not saved yet")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await saved(page);

  await page.reload();
  await expect(entries(page)).toHaveText([
    new RegExp(`^${time}Verification S1, attempt 1Rejected`),
    /Enrolment S1, attempt 2Accepted/,
    /Enrolment S1, attempt 1Not acquired/,
  ]);
  await expect(card(page, "Observations").getByRole("listitem")).toHaveCount(1);
});

test("two tablets cannot both record one attempt", async ({ manager, admin, expectedErrors }) => {
  expectedErrors.push(refusedWith(409));
  const [path] = await openSession(manager);
  await startSession(manager);
  await Promise.all([admin.waitForResponse("**/get-station"), admin.goto(path)]);
  await tap(manager, "Rejected");
  await saved(manager);
  await tap(admin, "Accepted");
  await expect(alertOn(admin)).toContainText("attempt 1: Accepted. This attempt was already recorded");
  await expect(entries(admin)).toHaveText([/attempt 1Rejected/]);
  await expect(admin.getByText("Attempt 2", { exact: true })).toBeVisible();
});

test("a device that keeps a log is stepped through, and a late end moves the next visit", async ({ manager: page }) => {
  const plan = { profile: PLAN.profile, modality: "fingerprint", instances: ["left-thumb", "right-thumb"] };
  const [, second] = await openSession(page, plan, [
    ["enrolment", -2],
    ["verification", 23],
  ]);
  await page.getByLabel("The device keeps a log").check();
  await startSession(page);
  await tap(page, "Did not enrol", "Give up this enrolment");
  await step(page, "Enrolment S1, right thumb");
  await tap(page, "Enrolled");
  await page.getByLabel("are wiped from the unit").check();
  await button(page, "End session").click();
  await expect(card(page, "All their sessions so far")).toContainText(/Left thumbGiven up.*Right thumbEnrolled/);

  await expect(page.getByText("1 later session of P1 would now break the gap.")).toBeVisible();
  const first = page.url();

  await page.goto(second);
  await expect(page.getByText(/This session may start from .* gap of 24 hours/)).toBeVisible();
  await expect(page.getByLabel("The device keeps a log")).toBeChecked();

  await page.goto(first);
  await page.getByRole("link", { name: "Move later sessions" }).click();
  await page.getByRole("button", { name: /^Book \d+ sessions?$/ }).click();
  await page.waitForURL(/calendar\?/);
  await page.goto(first);
  await expect(page.getByText("The session ended at")).toBeVisible();
  await expect(page.getByText("would now break the gap")).toBeHidden();
});
