import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import { call } from "./desk";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
import { csvFile } from "./synthetic-scores";

export const PASSWORD = "a long test passphrase";

export interface Account {
  name: string;
  email: string;
  role: string;
}

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export async function addUser(admin: Page, { name, email, role }: Account) {
  await admin.goto("/users");
  const { path } = await call(admin, "invite-user", { name, email, role: role.toLowerCase().replace(" ", "-") });
  await call(admin, "choose-password", { token: path.split("#")[1], password: PASSWORD });
}

/** A campaign of offline scores. Returns its path. */
export async function createCampaign(page: Page, name: string, { threshold = "50", far = "5%", frr = "5%" } = {}) {
  await page.goto("/campaigns/new");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Threshold", { exact: true }).fill(threshold);
  await page.getByLabel("FAR claim").fill(far);
  await page.getByLabel("FRR claim").fill(frr);
  await page.getByLabel("Offline scores alone").check();
  await page.getByRole("button", { name: "Create campaign" }).click();
  await page.waitForURL(/\/imports$/);
  return new URL(page.url()).pathname.replace(/\/imports$/, "");
}

export async function addMember(manager: Page, campaign: string, { name, email }: Account) {
  await manager.goto(`${campaign}/members`);
  await manager.getByRole("button", { name: "Add member" }).click();
  const dialog = manager.getByRole("dialog");
  await dialog.getByLabel("User").selectOption({ label: `${name} (${email})` });
  await dialog.getByRole("button", { name: "Add member" }).click();
  await expect(manager.getByRole("cell", { name: email })).toBeVisible();
}

export async function chooseScores(page: Page, file: Parameters<Page["setInputFiles"]>[1]) {
  const input = page.getByLabel("Choose a score file");
  await expect(input).toBeEnabled();
  await input.setInputFiles(file);
}

export async function acceptPreview(page: Page) {
  await page.getByRole("button", { name: "Import", exact: true }).click();
}

/** From the imports page to fresh results. */
export async function importCrew(page: Page, campaign: string, lines: string[]) {
  await page.goto(`${campaign}/crew/import`);
  const input = page.getByLabel("Choose a crew file");
  await expect(input).toBeEnabled();
  await input.setInputFiles(csvFile("crew.csv", lines));
  await acceptPreview(page);
  await page.getByRole("link", { name: "See the crew" }).click();
  await page.getByRole("table", { name: "Crew" }).waitFor();
}

export async function importAndSeeResults(page: Page, file: Parameters<Page["setInputFiles"]>[1]) {
  await chooseScores(page, file);
  await acceptPreview(page);
  await page.getByRole("link", { name: "See the results" }).click();
  await expect(page.getByRole("link", { name: "Download draft PDF" })).toBeVisible();
}

/** Clicks a button or link, and returns the path of the file that it gives. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(name, { exact: true }).click()]);
  return file.path();
}

export async function downloadPdfText(page: Page) {
  const text = execFileSync("pdftotext", ["-layout", await download(page, "Download draft PDF"), "-"], {
    encoding: "utf8",
  });
  return text.replace(/\s+/g, " ");
}

/** The card with this title. */
export function card(page: Page, title: string) {
  return page.getByRole("region", { name: title });
}

/** The app's own alert, without the one by which Next.js announces a new page. */
export function alertOn(page: Page) {
  return page.getByRole("alert").and(page.locator(":not(#__next-route-announcer__)"));
}

export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    // Every rule runs, but describing each element that passed would cost more than checking it.
    const { violations } = await window.axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.map(({ id, nodes }) => `${location.href} ${id}: ${nodes.map(({ html }) => html).join(" ")}`);
  });
  expect(violations).toEqual([]);
}
