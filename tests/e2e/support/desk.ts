import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { PLAN } from "../../integration/support/samples";

/** Calls a service over HTTP, as whoever is signed in on the page. */
export async function call(page: Page, service: string, data: object) {
  const headers = { Origin: new URL(page.url()).origin };
  const response = await page.request.post(`/api/services/${service}`, { data, headers, timeout: 90_000 });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** A campaign in a zone where it is now about noon, with a lab that is open every day and one station. */
export async function noonCampaign(page: Page, name: string) {
  await page.goto("/");
  const ahead = 12 - new Date().getUTCHours();
  const timeZone = `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;
  const { campaignId } = await call(page, "create-campaign", { plan: { ...PLAN, name, timeZone, offlineOnly: false } });
  const send = (service: string, data: object = {}) => call(page, service, { campaignId, ...data });
  const users: { id: string; email: string }[] = await call(page, "list-users", {});
  const [evaluatorId, certifierId] = ["evaluator", "certifier"].map(
    (role) => users.find(({ email }) => email === `${role}@lab.test`)!.id,
  );
  for (const userId of [evaluatorId, certifierId]) await send("add-member", { userId });
  const hours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, from: "08:00", to: "18:00" }));
  await send("update-calendar", { calendar: { hours } });
  const mark = randomUUID().slice(0, 4);
  await send("add-device-unit", { unit: { serial: `SN-${mark}` } });
  const [unit] = await send("list-device-units");
  await send("add-station", { name: `Bench ${mark}`, unitId: unit.id, evaluatorId });
  const [station] = (await send("get-calendar")).stations;

  const book = (subject: string, kind: string, days: number, hour: number) => {
    const start = new Date(new Date().setUTCHours(24 * days + hour - ahead, 0, 0, 0)).toISOString();
    return send("book-session", { subject, kind, stationId: station.id, start });
  };
  const recruit = (subject: string, identity: object) =>
    send("add-crew-member", { identity, member: { subject }, despiteDuplicate: true, despiteQuotas: true });
  return { path: `/campaigns/${campaignId}`, send, book, recruit };
}
