import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { call } from "./support/station";
import { card, expectAccessible } from "./support/steps";

test("the demo's weakness with older people is found, and leads to their rows", async ({ manager }) => {
  await manager.goto("/");
  const { campaignId } = await call(manager, "load-demo", {});
  await expect
    .poll(async () => (await call(manager, "get-evaluation", { campaignId })).evaluation?.frr.trials, {
      timeout: 30_000,
    })
    .toBeGreaterThan(0);
  await manager.goto(`/campaigns/${campaignId}/results`);
  await manager.getByRole("link", { name: "Who and when" }).click();
  await expect(
    manager.getByRole("heading", { name: /^People aged 60 and over are rejected [3-9]\.\d times/ }),
  ).toBeVisible();
  await expect(card(manager, "FRR by age").getByRole("row", { name: /^60\+/ })).toBeVisible();
  await expectAccessible(manager);

  const download = manager.waitForEvent("download");
  await manager.getByRole("button", { name: "Download CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/^Age,60\+,FRR,\d+,no,/m);

  await manager.getByRole("link", { name: "FAR", exact: true }).click();
  await expect(card(manager, "FAR by gender")).toBeVisible();

  const person = card(manager, "People most often rejected").getByRole("link").first();
  const code = await person.innerText();
  await person.click();
  await manager.waitForURL(/\/log\?/);
  await expect(manager.getByRole("row", { name: new RegExp(code) }).first()).toBeVisible();
});
