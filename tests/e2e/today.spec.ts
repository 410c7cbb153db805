import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { readIcs } from "../support/ics";
import { noonCampaign } from "./support/desk";
import { expect, refusedWith, test } from "./support/fixtures";
import { alertOn, card, download, expectAccessible } from "./support/steps";

async function busyDay(manager: Page) {
  const lab = await noonCampaign(manager, "Synthetic Vendorphone");
  await lab.recruit("P1", { name: "Synthetic Ashgrove", phone: "+49 30 5550101" });
  await lab.recruit("P2", { name: "Synthetic Brambleton" });
  await lab.recruit("P3", {});
  await lab.book("P1", "enrolment", 0, 9);
  await lab.book("P1", "verification", 2, 9);
  await lab.book("P2", "enrolment", 0, 15);
  return lab;
}

const printed = async (page: Page) =>
  execFileSync("pdftotext", ["-layout", "-", "-"], {
    input: await page.pdf({ displayHeaderFooter: true }),
    encoding: "utf8",
  });

test("an evaluator works through a day", async ({ manager, evaluator: page, certifier, expectedErrors }) => {
  const { path, book } = await busyDay(manager);
  const press = (name: string) => page.getByRole("button", { name }).click();
  const dialog = page.getByRole("dialog");
  await page.goto(`${path}/today`);
  await expect(page.getByRole("heading", { name: "Next: Synthetic Brambleton (P2) at 15:00" })).toBeVisible();
  await expect(page.getByRole("button", { name: "No-show: P2" })).toBeHidden();
  await press("Check in: P2");
  await expect(card(page, "Sessions").getByRole("row", { name: "P2" })).toContainText("Checked in");
  await page.getByLabel("Search Sessions").fill("ashgrove");
  await expect(page.getByText("1 of 2 rows")).toBeVisible();
  await press("No-show: P1");
  await expect(page.getByRole("link", { name: "Move later sessions" })).toHaveAttribute("href", /subject=P1&move=1/);
  await book("P3", "enrolment", 0, 9);
  expectedErrors.push(refusedWith(409));
  await press("Undo no-show: P1");
  await expect(alertOn(page)).toContainText("Another session has taken its slot");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Call list" }).click();
  await expect(page.getByRole("link", { name: "+49 30 5550101" })).toHaveAttribute("href", "tel:+49305550101");
  await press("Note call: P1");
  await dialog.getByLabel("No answer").check();
  await dialog.getByRole("button", { name: "Note call" }).click();
  await expect(page.getByRole("row", { name: "P1" })).toContainText("No answer");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Incentives" }).click();
  await press("Record payment: P2");
  await dialog.getByLabel("Amount").fill("12.5");
  await dialog.getByLabel("Currency").fill("eur");
  await dialog.getByRole("button", { name: "Record payment" }).click();
  await expect(card(page, "Paid by day")).toContainText("12.50 EUR");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Incidents" }).click();
  for (const [note, subject] of [["Cut finger", "P2"], ["Power cut"]]) {
    await press("Record an incident");
    if (subject) {
      await dialog.getByLabel("It concerns a person").check();
      await dialog.getByLabel("Subject’s code").fill(subject);
    }
    await dialog.getByLabel("What happened").fill(note!);
    await dialog.getByRole("button", { name: "Record", exact: true }).click();
    await expect(page.getByRole("row", { name: note })).toContainText(subject ?? "The lab");
  }
  await expectAccessible(page);

  await page.goto(`${path}/visits`);
  await expect(page.getByRole("link", { name: "P2, Visit 1: To book" })).toHaveAttribute("href", /calendar\?book=P2/);
  await expect(page.getByRole("link", { name: "P1, Visit 1: Booked" })).toHaveAttribute("href", /calendar\?session=/);
  await expectAccessible(page);
  await page.getByRole("link", { name: /Show them.*Needs attention/ }).click();
  await expect(page.getByText("2 of 3 rows")).toBeVisible();

  for (const place of ["today", "visits"]) {
    await certifier.goto(`${path}/${place}`);
    await expect(certifier.getByRole("link", { name: "P2", exact: true })).toBeVisible();
    expect(await certifier.content()).not.toMatch(/Ashgrove|Brambleton|5550101/);
  }
});

test("sheets, slips and calendar files hold only what they should", async ({ manager: page }) => {
  const { path } = await busyDay(page);
  await page.goto(`${path}/today`);
  const events = readIcs(await readFile(await download(page, "Test Evaluator"), "utf8"));
  expect(events.map(({ summary }) => summary)).toEqual([
    "P1, enrolment visit",
    "P2, enrolment visit",
    "P1, verification visit",
  ]);

  await page.getByRole("link", { name: "Day sheet" }).click();
  await page.getByRole("button", { name: "Print" }).waitFor();
  await expectAccessible(page);
  const sheet = await printed(page);
  expect(sheet).toMatch(/15:00–15:30\s+P2\s+Enrolment/);
  expect(sheet).not.toMatch(/Brambleton|Print|Campaigns/);
  await page.getByRole("link", { name: "Add names" }).click();
  await expect(page.getByText("Synthetic Brambleton")).toBeVisible();

  await page.goto(`${path}/visits`);
  await page.getByRole("link", { name: /Slip.*P1/ }).click();
  await page.getByRole("button", { name: "Print" }).waitFor();
  await expectAccessible(page);
  const slip = await printed(page);
  const file = await readFile(await download(page, "Calendar file"), "utf8");
  expect(slip).toMatch(/Your code is P1[^]*09:00–09:15/);
  expect(readIcs(file)).toHaveLength(2);
  expect(slip + file).not.toMatch(/Vendorphone|SN-|Ashgrove/);
});
