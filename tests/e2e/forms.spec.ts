import type { Page } from "@playwright/test";
import { expect, refusedWith, test } from "./support/fixtures";
import { alertOn, expectAccessible } from "./support/steps";

test("a form says how it read a rate, names each fault and keeps what was typed", async ({ manager }) => {
  await manager.goto("/campaigns/new");
  await expect(manager.getByLabel("Time zone")).toHaveValue("Europe/Lisbon");
  const far = manager.getByLabel("FAR claim");
  for (const text of ["0.01%", "1:10000", "0.0001"]) {
    await far.fill(text);
    await expect(far).toHaveAccessibleDescription(/^Read as 0\.01\s%, or 1:10,000$/);
  }

  // A claim that cannot be read must not pass as no claim.
  await far.fill("5");
  await manager.getByLabel("Threshold", { exact: true }).fill("forty");
  await manager.getByRole("button", { name: "Create campaign" }).click();
  await expect(manager.getByLabel("Name", { exact: true })).toHaveAccessibleDescription("Give the campaign a name");
  await expect(manager.getByLabel("Name", { exact: true })).toBeFocused();
  await expect(manager.getByLabel("Threshold", { exact: true })).toHaveAccessibleDescription(/Enter a number/);
  await expect(far).toHaveAccessibleDescription(/above 0 and below 1/);
  await expect(far).toHaveValue("5");
  await expectAccessible(manager);
});

test("sending a form again after a lost answer writes once", async ({ manager, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_RESET/);
  await manager.goto("/campaigns/new");
  await manager.route("**/create-campaign", (route) => route.fetch().then(() => route.abort("connectionreset")), {
    times: 1,
  });
  await manager.getByLabel("Name", { exact: true }).fill("Sent twice");
  await manager.getByLabel("Threshold", { exact: true }).fill("-0.5");
  await manager.getByRole("button", { name: "Create campaign" }).click();
  await expect(alertOn(manager)).toContainText("The server did not answer");
  await manager.getByRole("button", { name: "Create campaign" }).click();
  await manager.waitForURL(/\/overview$/);
  await manager.goto("/?campaigns.q=Sent+twice");
  await expect(manager.getByRole("link", { name: "Sent twice" })).toHaveCount(1);
});

test("of two people editing a plan, the second is told and loses nothing", async ({
  manager,
  admin,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  async function save(page: Page, threshold: string) {
    await page.getByLabel("Threshold", { exact: true }).fill(threshold);
    await page.getByLabel("Reason").fill("Retuned");
    await page.getByRole("button", { name: "Save plan" }).click();
  }
  for (const page of [manager, admin]) await page.goto(`${campaign}/plan`);
  // Twice, because a form's own save must not put it in conflict.
  for (const threshold of ["51", "52"]) {
    await save(admin, threshold);
    await expect(admin.getByText("Saved", { exact: true })).toBeVisible();
  }
  await save(manager, "60");
  await expect(alertOn(manager)).toContainText("Threshold was saved as “52”. Yours will replace it.");
  await expect(manager.getByLabel("Threshold", { exact: true })).toHaveValue("60");
  // The question is dismissed, so the page stays.
  await Promise.all([
    manager.waitForEvent("dialog").then((dialog) => dialog.dismiss()),
    manager.getByRole("link", { name: "Overview" }).click(),
  ]);
  await manager.getByRole("button", { name: "Save plan" }).click();
  await expect(manager.getByText("Saved", { exact: true })).toBeVisible();
  await admin.reload();
  await expect(admin.getByLabel("Threshold", { exact: true })).toHaveValue("60");
});
