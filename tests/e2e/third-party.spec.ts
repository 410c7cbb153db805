import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { card, expectAccessible } from "./support/steps";

const FAULTY = join(import.meta.dirname, "../fixtures/faulty-campaign");

test("the checks show an attested rate that fails, and lead from a mismatch to the log", async ({ manager }) => {
  const files = readdirSync(FAULTY).map((name) => {
    const text = readFileSync(join(FAULTY, name), "utf8");
    const content = name === "campaign.json" ? JSON.stringify({ ...JSON.parse(text), attestedFrr: "1%" }) : text;
    return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  });
  await manager.goto("/campaigns/import");
  const input = manager.getByLabel("Choose a campaign folder");
  await expect(input).toBeEnabled();
  await input.setInputFiles(files);
  await manager.getByRole("link", { name: "Results", exact: true }).click();
  await manager.getByRole("link", { name: "Third-party checks" }).click();

  await expect(card(manager, "Self-attested rates")).toContainText("Does not stand");
  await expect(card(manager, "Online beside offline")).toContainText("8 of 194");
  await expectAccessible(manager);
  const link = card(manager, "Mismatches").getByRole("link").first();
  const subject = await link.innerText();
  await link.click();
  await expect(manager).toHaveURL(new RegExp(`/log\\?log.subject=${subject}&.*log.transaction=`));
});
