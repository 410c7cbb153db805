import { codeOf } from "../support/one-time-code";
import { expect, refusedWith, test } from "./support/fixtures";
import { alertOn, expectAccessible, PASSWORD, signIn } from "./support/steps";

test("an invited user chooses a password, turns one-time codes on and signs in with one", async ({
  admin,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(401), refusedWith(404));
  const email = "invitee@lab.test";
  await admin.goto("/users");
  await admin.getByRole("button", { name: "Invite user" }).click();
  await admin.getByRole("dialog").getByLabel("Name").fill("Test Invitee");
  await admin.getByRole("dialog").getByLabel("Email").fill(email);
  await admin.getByRole("button", { name: "Make link" }).click();
  const link = await admin.getByLabel("One-time link").inputValue();
  await admin.getByRole("button", { name: "Done" }).click();
  await expect(admin.getByRole("row", { name: email })).toContainText("Link unused");

  await page.goto(link);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Save and sign in" }).click();
  await page.getByRole("link", { name: "Test Invitee" }).click();
  await page.getByRole("button", { name: "Set up codes" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Password").fill(PASSWORD);
  await dialog.getByRole("button", { name: "Continue" }).click();
  const key = await dialog.locator("code").innerText();
  await expectAccessible(page);
  await dialog.getByLabel("Code", { exact: true }).fill(codeOf(key));
  await dialog.getByRole("button", { name: "Turn on" }).click();
  await expect(dialog.getByLabel("Recovery codes")).toHaveValue(/^([\w-]{14}\n?){10}$/);
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(page.getByText("10 recovery codes left")).toBeVisible();

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("/sign-in");
  await page.goto(link);
  await expect(alertOn(page)).toContainText("has been used");
  await page.goto("/account");
  await signIn(page, email);
  for (const ahead of [5, 1]) {
    await page.getByLabel("Code").fill(codeOf(key, ahead));
    await page.getByRole("button", { name: "Sign in" }).click();
    if (ahead === 5) await expect(alertOn(page)).toContainText("This code is wrong");
  }
  await expect(page.getByRole("cell", { name: "Password and code" })).toBeVisible();
});
