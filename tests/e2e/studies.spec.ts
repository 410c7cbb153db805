import { execFileSync } from "node:child_process";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { card, download, expectAccessible } from "./support/steps";

test("an evaluator runs a small study, takes its PDF and shares it", async ({
  evaluator: page,
  certifier,
  expectedErrors,
}) => {
  await page.goto("/studies");
  await page.getByRole("link", { name: "New study" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Synthetic: a small study");
  await page.getByRole("combobox", { name: "Size" }).selectOption("Custom");
  const counts = { Templates: "4", Draws: "3", "Genuine scores": "6", "Impostor scores": "14", FAR: "10%" };
  for (const [name, count] of Object.entries(counts))
    await page.getByRole("textbox", { name, exact: true }).fill(count);
  // 4 × (2 + 5 × 3), and 43 conditions of 6 + 14.
  await expect(page.getByText("928 comparisons for each matcher")).toBeVisible();

  await page.getByRole("button", { name: "Edit the amounts" }).click();
  await page.getByLabel("Move (px), mean").fill("9");
  await expect(page.getByText("Position: 9 ± 0.688 px")).toBeVisible();
  await page.getByRole("button", { name: "Reset to the paper’s" }).first().click();
  await expect(page.getByLabel("Move (px), mean")).toHaveValue("4.048");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start study" }).click();

  await expect(card(page, "What the study found")).toContainText("Its TAR was");
  await expectAccessible(page);
  const text = execFileSync("pdftotext", ["-raw", await download(page, "PDF"), "-"], { encoding: "utf8" });
  expect(text).toContain("Synthetic: a small study");

  expectedErrors.push(refusedWith(404));
  expect((await certifier.goto(page.url()))!.status()).toBe(404);
  await page.getByRole("link", { name: "Matchers, vendors and sharing" }).click();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Email of their account").fill(ACCOUNTS.certifier.email);
  await page.getByRole("dialog").getByRole("button", { name: "Share" }).click();
  await expect(card(page, "Who sees this study")).toContainText(ACCOUNTS.certifier.name);
  await expectAccessible(page);
  await certifier.reload();
  await expect(card(certifier, "What the study found")).toBeVisible();
  await certifier.goto(page.url());
  await expect(card(certifier, "Who sees this study")).toBeVisible();
  await expect(certifier.getByRole("button", { name: "Delete study" })).toBeHidden();
});
