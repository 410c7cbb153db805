import type { Page } from "@playwright/test";
import { ACCOUNTS, expect, refusedWith, test } from "./support/fixtures";
import { acceptPreview, addMember, alertOn, card, expectAccessible } from "./support/steps";
import { csvFile } from "./support/synthetic-scores";

/** B's second transaction comes two hours after the first, and is rejected. */
const LOG = csvFile("log.csv", [
  "timestamp,device,subject,kind,transaction,attempt,outcome,duration_ms",
  "2027-03-01T09:00Z,D1,A,enrol,1,1,accept,9000",
  "2027-03-01T09:05Z,D2,B,enrol,1,1,accept,8000",
  "2027-03-02T10:00Z,D1,A,mated,1,1,accept,500",
  "2027-03-02T10:05Z,D2,B,mated,1,1,accept,600",
  "2027-03-02T12:05Z,D2,B,mated,2,1,reject,800",
]);

async function call(page: Page, campaign: string, service: string, input = {}) {
  const data = { campaignId: campaign.split("/").at(-1), ...input };
  const response = await page.request.post(`/api/services/${service}`, {
    data,
    headers: { Origin: new URL(page.url()).origin },
  });
  await expect(response).toBeOK();
  return response.json();
}

test.beforeEach(async ({ manager, campaign }) => {
  for (const member of [
    { subject: "A", age: 30, gender: "female" },
    { subject: "B", age: 40, gender: "male" },
  ]) {
    await call(manager, campaign, "add-crew-member", { member });
  }
  await manager.goto(`${campaign}/imports`);
  await expect(manager.getByLabel("Choose a device log")).toBeEnabled();
  await manager.getByLabel("Choose a device log").setInputFiles(LOG);
  await acceptPreview(manager);
  await manager.getByRole("link", { name: "See the log" }).click();
  await expect(card(manager, "What the log shows")).toContainText("1 of 3 transactions");
});

const transactions = (page: Page) => page.getByRole("table", { name: "Transactions", exact: true }).locator("tbody tr");

async function confirm(page: Page, button: string, reason: string) {
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Reason").fill(reason);
  await dialog.getByRole("button", { name: button }).click();
  await expect(dialog).toBeHidden();
}

test("a finding leads to its rows, where a transaction is excluded and put back", async ({ manager }) => {
  await manager.getByRole("link", { name: "Findings", exact: true }).click();
  await expect(alertOn(manager)).toContainText("The campaign does not stand");
  const gap = card(manager, "Sessions too close together");
  await expect(gap).toContainText(/Deviation.*Clause 5\.2\.2\.1/);
  await gap.getByText("1 row", { exact: true }).first().click();
  await expect(gap.getByRole("row").last()).toContainText(/2 h 0 min after the one before.*log\.csv, line 6/);
  await expectAccessible(manager);

  await gap.getByRole("link", { name: "B", exact: true }).click();
  await expect(transactions(manager)).toHaveText([/Mated 2.*Rejected in 800\sms.*line 6.*CountsFalse reject/]);
  await transactions(manager).getByRole("button", { name: "Exclude" }).click();
  await confirm(manager, "Exclude", "The phone fell");
  await expect(transactions(manager)).toContainText(/excluded by an evaluator.*The phone fell/);
  await expect(card(manager, "What the log shows")).toContainText(
    /0 of 2 transactionsWith exclusions put back: 33\.3\s% \(1 of 3\)/,
  );
  await expect(card(manager, "Effect on the rates")).toContainText("Not supported");
  await expectAccessible(manager);

  await transactions(manager).getByRole("button", { name: "Put back" }).click();
  await confirm(manager, "Put back", "It fell afterwards");
  await expect(card(manager, "What the log shows")).toContainText("1 of 3 transactions");
  await expect(card(manager, "Exclusions")).toBeHidden();
});

test("of two justifications written at once, the second is refused and stays in its form", async ({
  manager,
  evaluator,
  certifier,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  for (const account of [ACCOUNTS.evaluator, ACCOUNTS.certifier]) await addMember(manager, campaign, account);
  for (const [page, text] of [
    [manager, "B had to leave early"],
    [evaluator, "A booking error"],
  ] as const) {
    await page.goto(`${campaign}/findings`);
    await page.getByRole("button", { name: "Justify: Sessions too close together" }).click();
    await page.getByRole("dialog").getByLabel("Justification").fill(text);
  }
  await manager.getByRole("button", { name: "Save" }).click();
  await expect(card(manager, "Sessions too close together")).toContainText(/Test Manager.*B had to leave early/);
  await evaluator.getByRole("button", { name: "Save" }).click();
  await expect(evaluator.getByRole("dialog")).toContainText("Someone else changed this");
  await expect(evaluator.getByRole("dialog").getByLabel("Justification")).toHaveValue("A booking error");

  await certifier.goto(`${campaign}/results`);
  await expect(card(certifier, "Findings")).toContainText("B had to leave early");
  await expect(card(certifier, "False reject rate")).toContainText(/\d violations stand/);
  for (const page of ["findings", "log"]) {
    await certifier.goto(`${campaign}/${page}`);
    await expect(certifier.getByRole("button", { name: /Justify|Edit|Exclude|Record/ })).toHaveCount(0);
  }
});

test("the log's filters are kept in its address", async ({ manager }) => {
  await manager.getByRole("button", { name: "Filter by Kind" }).click();
  await manager.getByLabel("Mated").check();
  await manager.keyboard.press("Escape");
  await expect(transactions(manager)).toHaveCount(3);
  await manager.getByRole("searchbox").fill("b");
  await expect(transactions(manager)).toHaveCount(2);
  await expect(manager).toHaveURL(/log\.kind=mated/);
  await manager.reload();
  await expect(manager.getByText("2 of 5 transactions")).toBeVisible();
  await manager.getByRole("button", { name: "Clear" }).click();
  await expect(transactions(manager)).toHaveCount(5);
});

test("help given by an evaluator becomes the next step", async ({ manager, campaign }) => {
  await manager.getByRole("button", { name: "Record an observation" }).click();
  const dialog = manager.getByRole("dialog");
  await dialog.getByLabel("What was seen").selectOption({ label: "The evaluator stepped in" });
  await dialog.getByLabel("Subject’s code").fill("B");
  await expectAccessible(manager);
  await dialog.getByRole("button", { name: "Record" }).click();
  await expect(card(manager, "Observations").getByRole("row").last()).toContainText("The evaluator stepped in");
  await manager.goto(campaign);
  await expect(card(manager, "Next step")).toContainText("The evaluator stepped in");
  await manager.getByRole("link", { name: "Open Findings" }).click();
  await expect(card(manager, "The evaluator stepped in")).toBeInViewport();
});

test("every page marks synthetic data, and results that are out of date until they are computed again", async ({
  manager,
  campaign: small,
}) => {
  const campaign = `/campaigns/${(await call(manager, small, "load-demo")).campaignId}`;
  await expect
    .poll(async () => (await call(manager, campaign, "get-evaluation")).evaluation?.frr.trials)
    .toBeGreaterThan(0);
  // The demo takes long enough to evaluate that the job can be cancelled, which leaves the results stale.
  await expect(async () => {
    await call(manager, campaign, "record-observation", {
      subject: "P001",
      at: "2027-03-02T11:00",
      kind: "help-given",
    });
    const { job } = await call(manager, campaign, "get-evaluation");
    expect(await call(manager, campaign, "cancel-job", { jobId: job.id })).toEqual({ cancelled: true });
  }).toPass({ timeout: 20_000 });
  for (const page of ["overview", "findings", "log", "results"]) {
    await manager.goto(`${campaign}/${page}`);
    await expect(manager.getByText("out of date")).toBeVisible();
    await expect(manager.getByText("The data of this campaign are synthetic")).toBeVisible();
  }
  await expect(manager.getByRole("link", { name: "Download draft PDF" })).toBeHidden();
  await manager.getByRole("button", { name: "Evaluate again" }).click();
  await expect(manager.getByText("out of date")).toBeHidden();
  await expect(card(manager, "Findings")).toContainText("The evaluator stepped in");
});
