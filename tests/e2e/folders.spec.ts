import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { addUser, alertOn, download, expectAccessible, signIn } from "./support/steps";

const FAULTY = join(import.meta.dirname, "../fixtures/faulty-campaign");

async function chooseFolder(page: Page, files: Parameters<Page["setInputFiles"]>[1]) {
  await page.goto("/campaigns/import");
  const input = page.getByLabel("Choose a campaign folder");
  await expect(input).toBeEnabled();
  await input.setInputFiles(files);
}

async function expectResults(page: Page, counts: string) {
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await expect(page.getByText(counts).first()).toBeVisible();
}

test("a folder's files become a campaign, and its export becomes another that compares equal", async ({ manager }) => {
  await chooseFolder(manager, { name: "campaign.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await expect(alertOn(manager)).toContainText("campaign.json was not read");
  await expectAccessible(manager);

  await chooseFolder(
    manager,
    readdirSync(FAULTY).map((name) => join(FAULTY, name)),
  );
  await expectResults(manager, "6 false accepts in 7,442");
  await manager.getByRole("link", { name: "Imports", exact: true }).click();
  const missing = readFileSync(await download(manager, "Those still missing"), "utf8");
  expect(missing).toMatch(/^reference_subject,.*,score\n[^]*,P006,[^]*,P013,/);
  await manager.getByRole("link", { name: "Campaign folder" }).click();
  const buffer = readFileSync(await download(manager, "Download ZIP"));
  await chooseFolder(manager, { name: "export.zip", mimeType: "application/zip", buffer });
  await expectResults(manager, "8 false rejects in 194");

  await manager.getByRole("link", { name: "Compare", exact: true }).click();
  // The newest other campaign is offered first.
  await manager.getByRole("button", { name: "Compare" }).click();
  await expect(manager.getByText("FRR does not clearly differ.")).toBeVisible();
  await expect(manager.getByRole("cell", { name: "(8 of 194)" })).toHaveCount(2);
  await expectAccessible(manager);
});

test("one click loads the demo, which says that it is synthetic", async ({ admin, page }) => {
  // The demo is offered only to someone who has none yet.
  await addUser(admin, { name: "Test Newcomer", email: "newcomer@lab.test", role: "Lab manager" });
  await page.goto("/sign-in");
  await signIn(page, "newcomer@lab.test");
  await page.getByRole("button", { name: "Load the demo" }).click();
  await page.waitForURL(/\/campaigns\//);
  await page.getByRole("link", { name: "Findings", exact: true }).click();
  await expect(page.getByText("The consent form or its date is not recorded for 1 person.")).toBeVisible();
  await expect(page.getByText(/synthetic data|data are synthetic/i).first()).toBeVisible();
});
