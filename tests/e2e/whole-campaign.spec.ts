import type { Page } from "@playwright/test";
import { ACCOUNTS, expect, test } from "./support/fixtures";
import { button, daytimeZone, startSession, tap } from "./support/station";
import { addMember, card } from "./support/steps";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Two transactions each, of up to two attempts. Two of the eight end without an accept. */
const CREW = [
  { code: "P1", gender: "Female", transactions: [["Accepted"], ["Accepted"]] },
  { code: "P2", gender: "Male", transactions: [["Rejected", "Accepted"], ["Accepted"]] },
  { code: "P3", gender: "Female", transactions: [["Rejected", "Rejected"], ["Accepted"]] },
  { code: "P4", gender: "Male", transactions: [["Accepted"], ["Not acquired", "Rejected"]] },
];

test("a campaign is recruited, scheduled, run and evaluated with no file at all", async ({ manager, evaluator }) => {
  const timeZone = daytimeZone();
  const today = new Date().toLocaleDateString("en-CA", { timeZone });
  const dialog = manager.getByRole("dialog");

  const campaign = await test.step("plan", async () => {
    await manager.goto("/profiles/new");
    await field(manager, "Name").fill("One visit");
    await field(manager, "Gap between sessions").fill("0");
    await button(manager, "Create profile").click();
    await expect(card(manager, "The lab’s own")).toContainText("One visit");

    await manager.goto("/campaigns/new");
    await field(manager, "Name").fill("Synthetic: no files");
    await field(manager, "Profile").selectOption({ label: "One visit" });
    await field(manager, "Modality").selectOption("face");
    await field(manager, "Time zone").selectOption(timeZone);
    await field(manager, "Threshold").fill("50");
    await field(manager, "Attempts allowed").fill("2");
    await manager.getByLabel("FRR claim").fill("5%");
    await button(manager, "Create campaign").click();
    await manager.waitForURL(/campaigns\/[\da-f-]{36}\//);
    const path = /\/campaigns\/[^/]+/.exec(manager.url())[0];
    await manager.goto(`${path}/plan`);
    await field(manager, "Mated transactions of each subject").fill("2");
    await button(manager, "Save plan").click();
    await expect(manager.getByText("Saved", { exact: true })).toBeVisible();

    await manager.goto(`${path}/toe`);
    await button(manager, "Add unit").click();
    await dialog.getByLabel("Serial number").fill("NO-FILES-1");
    await dialog.getByLabel("Build").fill("B7");
    await button(dialog, "Add unit").click();
    await expect(dialog).toBeHidden();
    await addMember(manager, path, ACCOUNTS.evaluator);
    return path;
  });

  await test.step("recruit", async () => {
    for (const { code, gender } of CREW) {
      await manager.goto(`${campaign}/crew/add`);
      await field(manager, "Code").fill(code);
      await manager.getByLabel(/^Age/).fill("30");
      await manager.getByLabel(/^Gender/).selectOption({ label: gender });
      await manager.getByLabel("Consent form version").fill("v1");
      await manager.getByLabel("Consent date").fill(today);
      await button(manager, "Add to the roster").click();
      await expect(manager.getByRole("table", { name: "Crew" })).toContainText(code);
    }
  });

  await test.step("schedule", async () => {
    await manager.goto(`${campaign}/calendar/settings`);
    await button(manager, "Add station").click();
    await dialog.getByLabel("Name").fill("Window desk");
    await dialog.getByLabel("Device unit").selectOption({ label: "NO-FILES-1" });
    await button(dialog, "Add station").click();
    await expect(dialog).toBeHidden();
    // Every day of the week, and later than now, so that the clock cannot outdate the preview.
    await tap(manager, "Add hours", "Add hours");
    for (const opening of await field(manager, "From").all()) await opening.fill("16:00");
    for (const closing of await field(manager, "To").all()) await closing.fill("20:00");
    await button(manager, "Save hours").click();
    await expect(manager.getByText("Saved", { exact: true })).toBeVisible();

    await manager.goto(`${campaign}/calendar/schedule?from=${today}`);
    await button(manager, "Book 4 sessions").click();
    await manager.waitForURL(/calendar\?/);
  });

  await test.step("run", async () => {
    for (const { code, transactions } of CREW) {
      await evaluator.goto(`${campaign}/today`);
      await button(evaluator, `Check in: ${code}`).click();
      await expect(button(evaluator, `Undo check-in: ${code}`)).toBeVisible();
      await evaluator.getByRole("link", { name: new RegExp(`^Station ?: ${code}`) }).click();
      await startSession(evaluator);
      await tap(evaluator, "Accepted", ...transactions.flatMap((attempts) => ["They disengaged", ...attempts]));
      await button(evaluator, "End session").click();
      await expect(evaluator.getByText("The session ended at")).toBeVisible();
    }
  });

  await manager.goto(`${campaign}/results`);
  await expect(manager.getByRole("link", { name: "Download draft PDF" })).toBeVisible();
  await expect(manager.getByText("2 false rejects in 8 mated transactions").first()).toBeVisible();
  const statement = /measured same-day FRR, which understates the real one: 8 transactions/;
  await expect(manager.getByText(statement).first()).toBeVisible();
});
