// `npm run tutorial`: follows docs/tutorial.md in a browser, on an empty lab, and takes the manual's screenshots again.
import { join } from "node:path";
import { chromium, expect as quickly, type Page } from "@playwright/test";
import { startServer } from "../e2e/support/server";
import { acceptPreview, card, PASSWORD } from "../e2e/support/steps";
import { upperbound } from "../support/cli";

const SAMPLES = join(import.meta.dirname, "../fixtures/clean-campaign");
const IMAGES = join(import.meta.dirname, "../../docs/images");
const PATIENCE_MS = 60_000;
const expect = quickly.configure({ timeout: PATIENCE_MS });

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first().click();
const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true }).first().click();
const see = (page: Page, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();

async function fill(page: Page, values: Record<string, string>) {
  const dialog = page.getByRole("dialog");
  const form = (await dialog.count()) > 0 ? dialog : page;
  for (const [label, value] of Object.entries(values)) {
    const field = form.getByLabel(new RegExp(`^${label}\\W*(optional\\W*)?$`, "i"));
    await expect(field).toBeEnabled();
    if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
}

/** Opens a dialog, fills it in and sends it. */
async function inDialog(page: Page, opener: string, values: Record<string, string>, sender = opener) {
  await press(page, opener);
  await page.getByRole("dialog").waitFor();
  await fill(page, values);
  await page.getByRole("dialog").getByRole("button", { name: sender, exact: true }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function choose(page: Page, label: string, file: string) {
  await expect(page.getByLabel(label)).toBeEnabled();
  await page.getByLabel(label).setInputFiles(join(SAMPLES, file));
  await page.getByRole("button", { name: "Import", exact: true }).waitFor();
}

async function shoot(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.getByRole("navigation", { name: "Pages" }).evaluate((sidebar) => sidebar.scrollTo(0, 0));
  await page.screenshot({ path: join(IMAGES, `${name}.png`), animations: "disabled" });
}

async function plan(page: Page, setupLink: string) {
  await page.goto(setupLink);
  await fill(page, { Name: "Tutorial Administrator", Email: "admin@example.org", Password: PASSWORD });
  await press(page, "Create administrator");
  await follow(page, "New campaign");
  await page.waitForURL("**/campaigns/new");
  await fill(page, {
    Name: "Synthetic tutorial",
    Threshold: "40",
    "Attempts allowed": "3",
    "FAR claim": "1%",
    "FRR claim": "10%",
  });
  await press(page, "Create campaign");
  await page.waitForURL(/campaigns\/[\da-f-]{36}/);
}

async function recruit(page: Page) {
  await follow(page, "Crew");
  await follow(page, "Import a file");
  await choose(page, "Choose a crew file", "crew.csv");
  await acceptPreview(page);
  await follow(page, "See the crew");
  await page.getByLabel("Select all 26").check();
  const today = new Date().toISOString().slice(0, 10);
  const consent = { "Consent form version": "v1", "Consent date": today };
  const prepared = { Briefed: "Yes", "Familiar with such devices": "Yes" };
  await inDialog(page, "Record consent and briefing", { ...consent, ...prepared }, "Record");
  await follow(page, "Composition");
  await card(page, "Gender").getByRole("img").waitFor();
  await shoot(page, "composition");
}

async function schedule(page: Page) {
  await follow(page, "Target of Evaluation");
  await inDialog(page, "Add unit", { "Serial number": "D1" });
  await follow(page, "Calendar");
  await follow(page, "Set up stations and hours");
  await inDialog(page, "Add station", { Name: "Desk 1", "Device unit": "D1" });
  await follow(page, "Back to the calendar");
  await follow(page, "Schedule everyone");
  await press(page, "Book 156 sessions");
  await page.getByRole("heading", { name: /^Week of/ }).waitFor();
  await shoot(page, "calendar");
}

async function evaluate(page: Page) {
  await follow(page, "Imports");
  await choose(page, "Choose a device log", "transactions.csv");
  await acceptPreview(page);
  await page.getByRole("cell", { name: "transactions.csv" }).first().waitFor();
  await choose(page, "Choose a score file", "scores.csv");
  await page.getByText("Nothing has changed yet").evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - 70));
  await shoot(page, "preview");
  await acceptPreview(page);
  await page.getByRole("cell", { name: "scores.csv" }).first().waitFor();

  await follow(page, "Results");
  await expect(card(page, "False accept rate")).toContainText("4 false accepts in 3,250");
  await expect(card(page, "False accept rate")).toContainText(/Supported.*0\.923\s%/);
  await expect(card(page, "False reject rate")).toContainText("0 false rejects in 130");
  await shoot(page, "verdicts");

  await follow(page, "Findings");
  await page
    .getByRole("button", { name: /^Justify/ })
    .nth(1)
    .waitFor();
  await shoot(page, "findings");
  const justification = { Justification: "The sample crew is made up." };
  await inDialog(page, "Justify: Ethnicity is not recorded", justification, "Save");
}

/** Returns the certifier's invitation link. */
async function submit(page: Page) {
  await follow(page, "Back to the lab");
  await follow(page, "Lab settings");
  await page.waitForURL("**/lab");
  await fill(page, { Name: "Synthetic lab" });
  await press(page, /^Save/);
  await see(page, "Saved");

  await follow(page, "Users");
  await press(page, "Invite user");
  await page.getByRole("dialog").waitFor();
  await fill(page, { Name: "Tutorial Certifier", Email: "certifier@example.org", Role: "Certifier" });
  await press(page, "Make link");
  const invitation = await page.getByLabel("One-time link").inputValue();
  await press(page, "Done");

  await follow(page, "Campaigns");
  await follow(page, "Synthetic tutorial");
  await follow(page, "Members");
  await inDialog(page, "Add member", { User: "Tutorial Certifier (certifier@example.org)" });
  await follow(page, "Report");
  await follow(page, "Write the narrative");
  await fill(page, { Customer: "Synthetic vendor" });
  await press(page, "Save narrative");
  await inDialog(page, "Submit for review", {});
  await see(page, "waits for a certifier");
  return invitation;
}

async function certify(page: Page, invitation: string) {
  await page.goto(invitation);
  await fill(page, { Password: PASSWORD });
  await press(page, "Save and sign in");
  await follow(page, "Synthetic tutorial");
  await follow(page, "Report");
  await inDialog(page, "Approve", { "Your password": PASSWORD }, "Approve and issue");
  await see(page, "Issued as TR-0001");
  await shoot(page, "issued");
  const [bundle] = await Promise.all([page.waitForEvent("download"), follow(page, /^Evidence bundle/)]);
  const { status, stdout } = upperbound("verify", await bundle.path());
  console.log(stdout);
  expect(status).toBe(0);
}

/** The README's picture. */
async function loadDemo(page: Page) {
  await page.setViewportSize({ width: 1440, height: 800 });
  await page.goto("/");
  await press(page, "Load the demo");
  await page.waitForURL(/campaigns\/[\da-f-]{36}/);
  await see(page, "301,105");
  await follow(page, "Results");
  await page.getByRole("link", { name: "Download draft PDF" }).waitFor();
  await shoot(page, "results");
}

process.env.UPPERBOUND_LOG_LEVEL ??= "warn";
const browser = await chromium.launch({ executablePath: process.env.UPPERBOUND_BROWSER, args: ["--disable-lcd-text"] });
const server = await startServer(Number(process.env.UPPERBOUND_TEST_PORT ?? 0));
try {
  const options = { baseURL: server.url, viewport: { width: 1200, height: 660 }, locale: "en-GB" };
  const [administrator, certifier] = [await browser.newPage(options), await browser.newPage(options)];
  for (const page of [administrator, certifier]) page.setDefaultTimeout(PATIENCE_MS);
  const start = Date.now();
  await plan(administrator, server.setupLink);
  await recruit(administrator);
  await schedule(administrator);
  await evaluate(administrator);
  await certify(certifier, await submit(administrator));
  console.log(`The tutorial took ${Math.round((Date.now() - start) / 1000)} s.`);
  await loadDemo(administrator);
} finally {
  await browser.close();
  await server.stop();
}
