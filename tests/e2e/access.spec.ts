import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { addMember, addUser, alertOn, PASSWORD, signIn } from "./support/steps";

const WRONG = "The email address or the password is wrong.";

test("a visitor is sent to sign in, and a refusal does not say which part was wrong", async ({
  page,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(401));
  for (const [email, password] of [
    [ACCOUNTS.evaluator.email, "not the passphrase"],
    ["nobody@lab.test", PASSWORD],
  ] as const) {
    await page.goto(`${campaign}/results`);
    await expect(page).toHaveURL(`/sign-in?next=${encodeURIComponent(`${campaign}/results`)}`);
    await signIn(page, email, password);
    await expect(alertOn(page)).toHaveText(WRONG);
    await expect(page.getByLabel("Email")).toHaveValue(email);
  }

  await page.goto("/profiles?profiles.q=fido");
  await signIn(page, ACCOUNTS.evaluator.email);
  await expect(page).toHaveURL("/profiles?profiles.q=fido");
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL("/sign-in");
  await page.goto("/account");
  await expect(page).toHaveURL("/sign-in?next=%2Faccount");
});

test("the set-up link works once", async ({ page, lab }) => {
  await page.goto(lab.setupLink);
  await expect(page.getByRole("heading")).toHaveText("This link has been used");
});

test("a user changes their password, and deactivation locks them out at once", async ({
  admin,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400), refusedWith(401));
  const user = { name: "Test Leaver", email: "leaver@lab.test", role: "Evaluator" };
  const changed = "another long passphrase";
  await addUser(admin, user);
  await page.goto("/sign-in");
  await signIn(page, user.email);
  await page.getByRole("link", { name: user.name }).click();
  await page.getByLabel("Current password").fill("a guess");
  await page.getByLabel("New password").fill(changed);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByLabel("Current password")).toHaveAccessibleDescription("This is not your password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Your password was changed")).toBeVisible();
  await signIn(page, user.email, changed);
  await expect(page).toHaveURL("/");

  await admin.reload();
  await admin.getByRole("button", { name: `Deactivate: ${user.name}` }).click();
  await admin.getByRole("dialog").getByRole("button", { name: "Deactivate" }).click();
  await expect(admin.getByRole("row", { name: user.name })).toContainText("Deactivated");
  await page.reload();
  await signIn(page, user.email, changed);
  await expect(alertOn(page)).toHaveText(WRONG);
});

test("only members see a campaign", async ({ manager, evaluator, campaign, expectedErrors }) => {
  expectedErrors.push(refusedWith(404));
  const link = evaluator.getByRole("link", { name: "only members see a campaign" });
  await evaluator.goto("/");
  await expect(evaluator.getByRole("heading", { name: "Campaigns", exact: true })).toBeVisible();
  await expect(link).toBeHidden();
  for (const path of ["results", "imports", "plan", "members", "history"]) {
    expect((await evaluator.goto(`${campaign}/${path}`))?.status()).toBe(404);
    expect(await evaluator.content()).not.toContain("only members see");
  }

  await addMember(manager, campaign, ACCOUNTS.evaluator);
  await evaluator.goto("/");
  await link.click();
  await expect(evaluator.getByRole("region", { name: "Next step" })).toBeVisible();

  await manager.getByRole("button", { name: `Remove: ${ACCOUNTS.evaluator.name}` }).click();
  await manager.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(manager.getByRole("dialog")).toBeHidden();
  expect((await evaluator.reload())?.status()).toBe(404);
});

test("a certifier is offered nothing that would be refused", async ({
  manager,
  certifier,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(404));
  await addMember(manager, campaign, ACCOUNTS.certifier);
  const controls = {
    "/": "New campaign",
    [`${campaign}/results`]: "Import files",
    [`${campaign}/imports`]: "Drop a score file",
    [`${campaign}/plan`]: "Save plan",
    [`${campaign}/members`]: "Add member",
  };
  for (const [path, control] of Object.entries(controls)) {
    await manager.goto(path);
    await expect(manager.getByText(control)).toBeVisible();
    expect((await certifier.goto(path))?.status()).toBe(200);
    await expect(certifier.getByText(control)).toBeHidden();
  }
  await expect(certifier.getByRole("link", { name: "Users" })).toBeHidden();
  for (const path of ["/users", "/campaigns/new"]) expect((await certifier.goto(path))?.status()).toBe(404);
});
