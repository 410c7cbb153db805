import { expect, type Locator, type Page } from "@playwright/test";

export async function call(page: Page, service: string, data: object) {
  const response = await page.request.post(`/api/services/${service}`, {
    data,
    headers: { Origin: new URL(page.url()).origin },
  });
  await expect(response).toBeOK();
  return response.json();
}

export const button = (page: Page | Locator, name: string) => page.getByRole("button", { name, exact: true });

export async function startSession(page: Page) {
  await page.getByLabel("and they still consent").check();
  await button(page, "Start session").click();
  await expect(page.getByText("All saved")).toBeVisible();
}

/** Presses the buttons with these names, each as soon as the station offers it. */
export async function tap(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

/** A zone in which it is now between 9 and 15 o'clock, so that no test runs into midnight or out of the opening hours. */
export function daytimeZone() {
  const hourIn = (timeZone: string) => Number(new Date().toLocaleString("en-GB", { timeZone, hour: "numeric" }));
  return ["Africa/Abidjan", "Asia/Dubai", "Asia/Shanghai", "Pacific/Fiji", "Pacific/Honolulu", "America/Lima"].find(
    (zone) => hourIn(zone) >= 9 && hourIn(zone) < 15,
  );
}
