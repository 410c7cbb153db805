import type { Page } from "@playwright/test";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { acceptPreview, addMember, expectAccessible } from "./support/steps";
import { csvFile } from "./support/synthetic-scores";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });

async function submit(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** From the empty calendar to one with a crew and a station for each of the names. */
async function equip(page: Page, campaign: string, people: number, names: string[]) {
  await page.goto(`${campaign}/crew/import`);
  const input = page.getByLabel("Choose a crew file");
  await expect(input).toBeEnabled();
  const crew = Array.from({ length: people }, (_, at) => `P${String(at + 1).padStart(3, "0")},30,female`);
  await input.setInputFiles(csvFile("crew.csv", ["subject,age,gender", ...crew]));
  await acceptPreview(page);
  await link(page, "See the crew").waitFor();
  await page.goto(`${campaign}/toe`);
  for (const name of names) {
    await button(page, "Add unit").click();
    await page.getByRole("dialog").getByLabel("Serial number").fill(`SN-${name}`);
    await submit(page, "Add unit");
  }
  await link(page, "Calendar").click();
  await link(page, "Set up stations and hours").click();
  for (const name of names) {
    await button(page, "Add station").click();
    await page.getByRole("dialog").getByLabel("Name").fill(`Booth ${name}`);
    await page.getByLabel("Device unit").selectOption(`SN-${name}`);
    await submit(page, "Add station");
  }
}

test("246 people are scheduled at once, rebooked around a closed day, and the schedule is undone", async ({
  manager,
  certifier,
  campaign,
}) => {
  await equip(manager, campaign, 246, ["A", "B", "C"]);
  await manager.getByRole("button", { name: "Edit: P002" }).click();
  await manager.getByLabel("Not after").fill("2040-03-06");
  await expectAccessible(manager);
  await submit(manager, "Save availability");
  await link(manager, "Back to the calendar").click();
  await expect(manager.getByText("1,476 visits still to book, for 246 people")).toBeVisible();

  await link(manager, "Schedule everyone").click();
  await manager.getByLabel("Start on").fill("2040-03-05");
  await expect(manager.getByRole("row", { name: /P002 The visits do not all fit/ })).toBeVisible();
  await expectAccessible(manager);
  await button(manager, "Book 1,470 sessions").click();
  await expect(manager.getByRole("heading", { name: "Week of Mon 5 Mar 2040" })).toBeVisible();
  await link(manager, "Tue 6").click();
  await expect(manager.getByRole("heading", { name: "Booth A" })).toBeVisible();
  await expectAccessible(manager);

  await addMember(manager, campaign, ACCOUNTS.certifier);
  await certifier.goto(`${campaign}/calendar?date=2040-03-05`);
  await certifier.getByRole("link", { name: /^09:00 P001 Enrolment/ }).click();
  await expect(certifier.getByRole("dialog").getByRole("button")).toHaveText(["History", ""]);

  await manager.goto(`${campaign}/calendar/settings`);
  await button(manager, "Add closure").click();
  for (const label of ["First day", "Last day"]) await manager.getByLabel(label).fill("2040-03-07");
  await button(manager, "Save hours").click();
  await expect(manager.getByText(/while the lab is closed/)).toBeVisible();
  await link(manager, "Rebook").click();
  await manager.getByLabel("Start on").fill("2040-04-02");
  await expect(manager.getByRole("cell", { name: "Mon 2 Apr 2040, 09:00" }).first()).toBeVisible();
  await manager.getByRole("button", { name: /^Book \d+ sessions/ }).click();
  await expect(manager.getByText(/1,470 sessions to come/)).toBeVisible();
  await expect(link(manager, "Rebook")).toBeHidden();

  await button(manager, "Undo schedule").click();
  await submit(manager, "Undo schedule");
  await expect(manager.getByText(/1,470 sessions to come/)).toBeHidden();
});

test("one person is booked, kept from a bad slot, excepted, moved and cancelled", async ({
  manager,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  await equip(manager, campaign, 2, ["D"]);
  const dialog = manager.getByRole("dialog");
  await manager.goto(`${campaign}/calendar?date=2040-03-05&book=P001`);
  await expect(dialog.getByText("Next good slot: Mon 5 Mar 2040, 09:00, at Booth D")).toBeVisible();
  await submit(manager, "Book it");
  await expect(link(manager, "09:00 P001 Enrolment, booked")).toBeVisible();

  await link(manager, "Book a session").click();
  await dialog.getByLabel("Person").selectOption({ label: "P001 · verification next, 5 to book" });
  await expect(dialog.getByRole("radio", { name: /^09:30–16:45 It is less than/ })).toBeDisabled();
  await expect(dialog.getByText(/Next good slot: Tue 6 Mar 2040/)).toBeVisible();
  await dialog.getByText("Set a rule aside").click();
  await dialog.getByLabel("Time").fill("09:00");
  await dialog.getByLabel("Reason for the exception").fill("Leaves tonight");
  await button(manager, "Book anyway").click();
  await expect(dialog.getByRole("alert")).toContainText("The station is taken then");
  await expectAccessible(manager);
  await dialog.getByLabel("Time").fill("15:00");
  await submit(manager, "Book anyway");

  await link(manager, "15:00 P001 Verification, booked").click();
  await expect(dialog).toContainText("Leaves tonight");
  await manager.goto(`${campaign}/calendar?session=${new URL(manager.url()).searchParams.get("session")}`);
  await button(manager, "Move").click();
  await dialog.getByLabel("Day").fill("2040-03-07");
  await dialog.getByRole("radio", { name: "11:15" }).check();
  await expectAccessible(manager);
  await submit(manager, "Move to this slot");
  await expect(manager.getByRole("heading", { name: "Wed 7 Mar 2040" })).toBeVisible();

  await link(manager, "11:15 P001 Verification, booked").click();
  await button(manager, "Cancel session").click();
  await submit(manager, "Cancel this session");
  await expect(manager.getByText("0 sessions")).toBeVisible();

  await manager.goto(`${campaign}/calendar/schedule?subject=P001&move=1`);
  await expect(manager.getByText("This replaces 1 booked session")).toBeVisible();
  await button(manager, "Book 6 sessions").click();
  await expect(manager.getByText("6 visits still to book, for 1 person")).toBeVisible();
});
