import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { button } from "./support/station";
import { acceptPreview, card, download, expectAccessible } from "./support/steps";
import { csvFile } from "./support/synthetic-scores";

const session = (subject: string, start: string, end: string, kind: string) => ({
  ...{ subject, device: "D1", start: `2027-03-${start}:00Z`, end: `2027-03-${end}:00Z` },
  ...{ kind, instance: "right-index", transaction: "1" },
});
const CAMPAIGN = {
  ...{ name: "Synthetic: a log without subjects", synthetic: true, timeZone: "UTC", modality: "fingerprint" },
  ...{ threshold: 50, maxAttempts: 3, claims: { far: 0.05, frr: 0.05 } },
  sessions: [
    session("A", "01T09:00", "01T09:05", "enrol"),
    session("B", "01T09:20", "01T09:25", "enrol"),
    session("A", "03T09:00", "03T09:05", "mated"),
    session("B", "03T09:20", "03T09:25", "mated"),
  ],
};
/** The unit is an hour ahead, and B tried once more after the session. */
const LOG = csvFile("phone.csv", [
  "time,result,latency ms",
  ...["01 10:02:00,ok,9000", "01 10:22:00,ok,8000", "03 10:02:00,fail,400", "03 10:02:05,ok,300"].map(
    (row) => `2027-03-${row}`,
  ),
  ...["03 10:22:00,ok,350", "03 10:26:00,fail,500"].map((row) => `2027-03-${row}`),
]);

test("a log without subjects is placed by its offset, and the last row by hand", async ({ manager: page }) => {
  await page.goto("/campaigns/import");
  await expect(page.getByLabel("Choose a campaign folder")).toBeEnabled();
  await page
    .getByLabel("Choose a campaign folder")
    .setInputFiles([
      csvFile("campaign.json", [JSON.stringify(CAMPAIGN)]),
      csvFile("crew.csv", ["subject,age,gender", "A,30,female", "B,40,male"]),
    ]);
  await page.getByRole("link", { name: "Imports", exact: true }).click();
  await expect(page.getByLabel("Choose a device log")).toBeEnabled();
  await page.getByLabel("Choose a device log").setInputFiles(LOG);
  await button(page, "D1").click();
  await acceptPreview(page);
  await page.getByRole("link", { name: "See the log" }).click();
  await page.getByRole("link", { name: "Rows without subjects" }).click();
  await expect(card(page, "Units and their clocks")).toContainText("If it is 1 h ahead, 4 of 4 steps");
  await expectAccessible(page);

  const dialog = page.getByRole("dialog");
  await button(page, "Set offset: D1").click();
  await dialog.getByLabel("Reason").fill("Left on summer time");
  await button(dialog, "Set offset").click();
  await expect(page.getByText("1 row is waiting")).toBeVisible();
  await page.getByLabel("Select line 7 of phone.csv").check();
  await button(page, "Assign").click();
  await dialog.getByLabel("Subject’s code").fill("B");
  await dialog.getByLabel("Kind").selectOption("Mated");
  await dialog.getByLabel("Reason").fill("B tried again before leaving");
  await dialog.getByLabel("Instance").fill("Right index");
  await button(dialog, "Assign").click();
  await expect(page.getByText("No row is waiting")).toBeVisible();
  await expect(card(page, "Decided by hand")).toContainText("B, right-index, mated");
  await page.getByRole("main").getByRole("link", { name: "Device log" }).click();
  await expect(card(page, "What the log shows")).toContainText("1 of 3 transactions");
  await button(page, "Time").click();
  await expect(page.getByRole("table", { name: "Transactions" }).getByRole("row").nth(1)).toContainText("line 7");
  expect(await readFile(await download(page, "Export CSV"), "utf8")).toMatch(/Line\n2027-03-03 09:26:00,B,/);
});
