import { createHash } from "node:crypto";
import { expect, refusedWith, test } from "./support/fixtures";
import { alertOn, card, chooseScores, expectAccessible, importAndSeeResults } from "./support/steps";
import { csvFile, syntheticScores } from "./support/synthetic-scores";

const scores = csvFile("scores.csv", syntheticScores());
const CHUNKS = "**/uploads/*?offset=*";

test("a bad file is refused with line and cause, and nothing is stored", async ({ manager, campaign }) => {
  const lines = syntheticScores().map((line, index) =>
    index >= 6 && index < 136 ? line.replace(/[^,]+$/, "high") : line,
  );
  await chooseScores(manager, csvFile("bad.csv", lines));

  await expect(alertOn(manager)).toContainText("bad.csv: 130 bad rows");
  const first = manager.getByRole("table", { name: "Problems" }).getByRole("row").nth(1);
  await expect(first.getByRole("cell")).toHaveText(["bad.csv", "7", "score", "high", /number/]);
  await expect(manager.getByText("and 30 more")).toBeVisible();
  await expectAccessible(manager);

  await manager.reload();
  await expect(manager.getByText("Nothing imported yet")).toBeVisible();
  await expect(alertOn(manager)).toContainText("bad.csv: 130 bad rows");
  await expect(manager.getByLabel("Choose a score file")).toBeEnabled();
  await manager.getByRole("button", { name: "Dismiss bad.csv" }).click();
  await expect(alertOn(manager)).toBeHidden();
  await manager.goto(`${campaign}/results`);
  await expect(manager.getByText("No results yet")).toBeVisible();
});

test("scores of exactly -1 raise a question, and the answer decides how they count", async ({ manager, campaign }) => {
  const lines = syntheticScores().map((line) => line.replace(/^(S1,S[2-4]),.*/, "$1,-1"));
  await chooseScores(manager, csvFile("markers.csv", lines));
  await expect(manager.getByText("exactly -1 in 3 rows")).toBeVisible();
  await expectAccessible(manager);
  await manager.reload();
  await expect(manager.getByLabel("Choose a score file")).toBeEnabled();
  await manager.getByRole("button", { name: "Yes, those comparisons failed" }).click();
  await expect(manager.getByText("markers.csv was imported")).toBeVisible();

  await manager.goto(`${campaign}/results`);
  await expect(card(manager, "False accept rate")).toContainText("0 false accepts in 867");
});

test("an import is listed with its hash, counts once, and is withdrawn only with a reason", async ({
  manager,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400));
  await importAndSeeResults(manager, scores);
  await manager.goto(`${campaign}/imports`);
  await chooseScores(manager, scores);
  await expect(manager.getByText("scores.csv is already in this campaign")).toBeVisible();
  const row = manager.getByRole("row", { name: "scores.csv" });
  await expect(row).toContainText(createHash("sha256").update(scores.buffer).digest("hex"));
  await expect(row.getByRole("cell", { name: "900", exact: true })).toBeVisible();

  await row.getByRole("button", { name: "Withdraw" }).click();
  const dialog = manager.getByRole("dialog");
  await dialog.getByRole("button", { name: "Withdraw" }).click();
  await expect(dialog.getByLabel("Reason")).toHaveAccessibleDescription("Give a reason");
  await expectAccessible(manager);
  await dialog.getByLabel("Reason").fill("Wrong build");
  await dialog.getByRole("button", { name: "Withdraw" }).click();
  await expect(row).toContainText(/Wrong build.*Withdrawn/);

  await manager.getByRole("link", { name: "Results", exact: true }).click();
  await expect(manager.getByText("No results yet")).toBeVisible();
});

test("an upload can be cancelled, and a dropped chunk is sent again", async ({ manager, campaign, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_RESET/);
  await manager.goto(`${campaign}/imports`);
  await manager.route(CHUNKS, () => {}, { times: 1 });
  const held = manager.waitForRequest(CHUNKS);
  await chooseScores(manager, scores);
  await held;
  await expect(manager.getByRole("progressbar", { name: "Uploading scores.csv" })).toBeVisible();
  await manager.getByRole("button", { name: "Cancel scores.csv" }).click();
  await expect(manager.getByText("The import of scores.csv was cancelled")).toBeVisible();

  await manager.route(CHUNKS, (route) => route.abort("connectionreset"), { times: 1 });
  const dropped = manager.waitForEvent("requestfailed", (request) => /RESET/.test(request.failure()!.errorText));
  await chooseScores(manager, scores);
  await dropped;
  await expect(manager.getByText("scores.csv was imported")).toBeVisible();
});
