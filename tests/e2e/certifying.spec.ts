import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { upperbound } from "../support/cli";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { addMember, card, expectAccessible, PASSWORD } from "./support/steps";

const CLEAN = join(import.meta.dirname, "../fixtures/clean-campaign");

async function confirm(page: Page, button: string) {
  await page.getByRole("button", { name: button }).click();
  await page.getByRole("dialog").getByRole("button", { name: button }).click();
}

test("a report goes from draft, through a return, to a bundle that verifies", async ({
  manager,
  certifier,
  expectedErrors,
}) => {
  await manager.goto("/campaigns/import");
  const folder = manager.getByLabel("Choose a campaign folder");
  await expect(folder).toBeEnabled();
  await folder.setInputFiles(readdirSync(CLEAN).map((name) => join(CLEAN, name)));
  await manager.getByRole("link", { name: "Report", exact: true }).waitFor();
  const campaign = /\/campaigns\/[^/]+/.exec(manager.url())![0];
  await addMember(manager, campaign, ACCOUNTS.certifier);
  await manager.goto("/lab");
  await manager.getByLabel("Name", { exact: true }).fill("Synthetic Test Lab");
  await manager.getByRole("button", { name: /^Save/ }).click();
  await expect(manager.getByText("Saved")).toBeVisible();

  const state = (page: Page) => card(page, "State of the report");
  await manager.goto(`${campaign}/report`);
  await expect(state(manager)).toContainText("required item");
  await manager.getByRole("listitem").filter({ hasText: "justification for the deviation" }).getByRole("link").click();
  await manager.getByRole("button", { name: "Justify: Ethnicity is not recorded" }).click();
  await manager.getByRole("dialog").getByLabel("Justification").fill("The scheme does not ask for it.");
  await manager.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(manager.getByRole("dialog")).toBeHidden();
  await manager.goto(`${campaign}/report`);
  await manager.getByRole("listitem").filter({ hasText: "The customer's name" }).getByRole("link").click();
  await manager.getByLabel("Customer", { exact: true }).fill("Synthetic Vendor");
  await manager.getByRole("button", { name: "Save narrative" }).click();
  await confirm(manager, "Submit for review");
  await expect(state(manager)).toContainText("Submission 1 waits for a certifier");

  await certifier.goto(`${campaign}/report`);
  await certifier.getByLabel("Comment", { exact: true }).fill("Which scheme is this for?");
  await certifier.getByRole("button", { name: "Add comment" }).click();
  await expect(certifier.getByLabel("Comments and steps")).toContainText("Which scheme is this for?");
  await expect(certifier.getByLabel("Comment", { exact: true })).toBeEmpty();
  await certifier.getByRole("button", { name: "Return" }).click();
  await certifier.getByLabel("What must change").fill("Add the scheme's section");
  await certifier.getByRole("dialog").getByRole("button", { name: "Return" }).click();
  await expect(state(certifier)).toContainText("returned submission 1");

  await manager.reload();
  await expect(state(manager)).toContainText("Add the scheme's section");
  await manager.getByRole("link", { name: "Write the narrative" }).click();
  await manager.getByRole("button", { name: "Add section" }).click();
  await manager.getByLabel("Heading").fill("Scheme reference");
  await manager.getByLabel("Text", { exact: true }).fill("Application 17.");
  await expectAccessible(manager);
  await manager.getByRole("button", { name: "Save narrative" }).click();
  await confirm(manager, "Submit for review");
  await expect(state(manager)).toContainText("Submission 2 waits");

  await certifier.reload();
  await expect(certifier.getByRole("article", { name: "Report" })).toContainText("Application 17.");
  await expect(state(certifier)).toContainText("Changed since submission 1 was returned: the narrative.");
  await certifier.getByRole("button", { name: "Approve" }).click();
  expectedErrors.push(refusedWith(400));
  await certifier.getByLabel("Your password").fill("not the password");
  await certifier.getByRole("button", { name: "Approve and issue" }).click();
  await expect(certifier.getByText("This is not your password")).toBeVisible();
  await certifier.getByLabel("Your password").fill(PASSWORD);
  await certifier.getByRole("button", { name: "Approve and issue" }).click();
  await expect(state(certifier)).toContainText(/Issued as \S+-0001, revision 1/);
  await expectAccessible(certifier);

  const [bundle] = await Promise.all([
    certifier.waitForEvent("download"),
    certifier.getByRole("link", { name: "Evidence bundle" }).click(),
  ]);
  expect(upperbound("verify", await bundle.path())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("-0001"),
  });
});
