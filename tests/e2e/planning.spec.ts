import type { Page } from "@playwright/test";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { addMember, alertOn, card, expectAccessible } from "./support/steps";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function save(page: Page, name: string) {
  await page.getByRole("button", { name }).click();
  await expect(page.getByText("Saved")).toBeVisible();
}

/** Opens a dialog, fills it in and sends it. */
async function inDialog(page: Page, name: string, fill = async (_dialog) => {}) {
  await page.getByRole("button", { name }).click();
  const dialog = page.getByRole("dialog");
  await fill(dialog);
  await dialog.locator("[type=submit]").click();
  await expect(dialog).toBeHidden();
}

test("a lab's copy of a profile starts a campaign, and the planner sizes it", async ({ manager }) => {
  await manager.goto("/profiles");
  await manager.getByRole("link", { name: "FIDO BioLevel 1+ and 2+", exact: true }).click();
  await expect(manager.getByText("No figure was checked against FIDO's own text")).toBeVisible();
  await manager.getByRole("link", { name: "Copy and edit" }).click();
  await field(manager, "Name").fill("House rules");
  await field(manager, "Time limit of an attempt").fill("1.5");
  await field(manager, "Least people").fill("140");
  await expectAccessible(manager);
  await manager.getByRole("button", { name: "Create profile" }).click();
  await expect(card(manager, "The lab’s own")).toContainText("House rules");

  await manager.goto("/campaigns/new");
  await field(manager, "Name").fill("Synthetic: house rules");
  await field(manager, "Profile").selectOption({ label: "House rules" });
  await expect(field(manager, "FAR claim")).toHaveValue(/^0\.01\s%$/);
  await expect(field(manager, "Time limit of an attempt")).toHaveValue("1.5 s");
  await field(manager, "Threshold").fill("50");
  await manager.getByRole("button", { name: "Create campaign" }).click();
  await manager.getByRole("link", { name: "Plan", exact: true }).click();
  await manager.waitForURL(/\/plan$/);
  for (const finger of ["Right index", "Left index"]) await field(manager, finger).check();
  await save(manager, "Save plan");

  await manager.getByRole("link", { name: "Planner" }).click();
  await field(manager, "Expected FAR").fill("1:100000");
  for (const label of ["Drop-outs", "Failures to enrol"]) await field(manager, label).fill("0");
  await manager.getByRole("button", { name: "Work it out" }).click();
  await expect(manager).toHaveURL(/far=0.00001&dropOut=0&fte=0/);
  await expect(manager.getByRole("heading", { name: /^Recruit 140 people for a 90\s% chance$/ })).toBeVisible();
  await manager.getByRole("button", { name: "Adopt this size" }).click();
  await expect(manager.getByText("In the plan", { exact: true })).toBeVisible();
  await manager.getByRole("link", { name: "Plan", exact: true }).click();
  await expect(field(manager, "Planned people")).toHaveValue("140");
});

test("the ToE asks what the modality needs, and is copied for a firmware update", async ({
  manager,
  certifier,
  campaign,
}) => {
  await manager.goto(`${campaign}/toe`);
  await expect(field(manager, "Fingers taken at once")).toBeVisible();
  await manager.goto(`${campaign}/plan`);
  await field(manager, "Modality").selectOption("iris");
  await manager.getByRole("button", { name: "Add group" }).click();
  await field(manager, "Group").fill("18-30");
  await field(manager, "Share").fill("35");
  await save(manager, "Save plan");

  await manager.getByRole("link", { name: "Target of Evaluation" }).click();
  const lacking = async () => Number(/\d+/.exec(await manager.getByText("The report still lacks").innerText()));
  await field(manager, "Iris illumination").selectOption("visible");
  const before = await lacking();
  await expect(field(manager, "Fingers taken at once")).toBeHidden();
  await field(manager, "Firmware build").fill("1.0");
  await field(manager, "Reference adaptation").selectOption({ label: "Keeps references as enrolled" });
  await save(manager, "Save ToE");
  await expect.poll(lacking).toBe(before - 3);
  await inDialog(manager, "Add unit", async (dialog) => {
    await dialog.getByLabel("Serial number").fill("SN1");
    await dialog.getByRole("button", { name: "Add event" }).click();
    await dialog.getByLabel("Date", { exact: true }).fill("2026-03-02");
    await expectAccessible(manager);
  });
  await expect(manager.getByRole("row", { name: "SN1" })).toContainText("2026-03-02 fault");

  await addMember(manager, campaign, ACCOUNTS.certifier);
  await certifier.goto(`${campaign}/toe`);
  await expect(card(certifier, "Sensor")).toContainText("Visible light");
  await expect(certifier.getByRole("button", { name: "Add unit" })).toBeHidden();
  await expectAccessible(certifier);

  await manager.goto(`${campaign}/plan`);
  await manager.getByRole("link", { name: "Copy to a new campaign" }).click();
  await field(manager, "Firmware build").fill("1.1");
  await field(manager, "Name").fill("Synthetic: build 1.1");
  await manager.getByRole("button", { name: "Create campaign" }).click();
  await manager.getByRole("link", { name: "Plan", exact: true }).click();
  await expect(field(manager, "Share")).toHaveValue("35 %");
  await manager.getByRole("link", { name: "Target of Evaluation" }).click();
  await expect(field(manager, "Firmware build")).toHaveValue("1.1");
  await expect(field(manager, "Iris illumination")).toHaveValue("visible");
  await expect(manager.getByRole("row", { name: "SN1" })).toBeVisible();
});

test("after the pilot, a change is an amendment with a reason", async ({ manager, campaign, expectedErrors }) => {
  expectedErrors.push(refusedWith(400));
  await manager.goto(`${campaign}/plan`);
  await inDialog(manager, "Start pilot");
  await field(manager, "Threshold").fill("51");
  await save(manager, "Save plan");
  await inDialog(manager, "End pilot");
  await expect(manager.getByRole("heading", { name: "Collecting" })).toBeVisible();

  await field(manager, "Threshold").fill("52");
  await expect(manager.getByText("Threshold: 51 → 52")).toBeVisible();
  await manager.getByRole("button", { name: "Save plan" }).click();
  await expect(field(manager, "Reason")).toHaveAccessibleDescription(/give a reason/);
  await field(manager, "Reason").fill("The vendor retuned it");
  await save(manager, "Save plan");
  await expect(card(manager, "Amendments")).toContainText(/Test Manager.*Threshold: 51 → 52.*The vendor retuned it/);
  await expectAccessible(manager);
});

test("the ToE page cannot undo an edit on the plan page", async ({ manager, admin, campaign, expectedErrors }) => {
  expectedErrors.push(refusedWith(409));
  await manager.goto(`${campaign}/toe`);
  await field(manager, "Vendor").fill("Example Ltd");
  await admin.goto(`${campaign}/plan`);
  await field(admin, "Threshold").fill("51");
  await save(admin, "Save plan");
  // This refreshes the page under the open form.
  await inDialog(manager, "Add unit", (dialog) => dialog.getByLabel("Serial number").fill("SN1"));
  await expect(manager.getByRole("row", { name: "SN1" })).toBeVisible();

  await manager.getByRole("button", { name: "Save ToE" }).click();
  await expect(alertOn(manager)).toContainText("Threshold was saved as “51”.");
  await expect(field(manager, "Vendor")).toHaveValue("Example Ltd");
  await save(manager, "Save ToE");
  await admin.reload();
  await expect(field(admin, "Threshold")).toHaveValue("51");
});
