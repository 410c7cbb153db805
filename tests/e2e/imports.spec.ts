import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { CHUNK_BYTES } from "@/lib/services/uploads/schemas";
import { expect, refusedWith, test } from "./support/fixtures";
import { acceptPreview, alertOn, card, chooseScores, expectAccessible, importAndSeeResults } from "./support/steps";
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
  await acceptPreview(manager);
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

/** The synthetic scores as some harness might write them, with a column that makes the file two parts long. */
function harnessFile() {
  const rows = syntheticScores()
    .slice(1)
    .map((line) => `${line.replaceAll(",", ";")};${"x".repeat(5000)}`);
  const path = test.info().outputPath("harness.csv");
  writeFileSync(path, ["Galerie;Sonde;Wert;Notiz", ...rows].join("\n"));
  return path;
}

test("an unknown layout is uploaded over a bad connection, mapped, previewed and imported, and its mapping is used again", async ({
  manager,
  campaign,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION_RESET/);
  const file = harnessFile();
  const secondPart = new RegExp(`offset=${CHUNK_BYTES}\\b`);
  await manager.route(secondPart, (route) => route.abort("connectionreset"));
  await chooseScores(manager, file);
  await expect(manager.getByRole("progressbar", { name: "Connection lost" })).toBeVisible();
  await manager.reload();
  await expect(manager.getByText(/The upload of harness.csv stopped at 9\d/)).toBeVisible();

  const offsets: string[] = [];
  manager.on("request", (request) => {
    if (request.method() === "PUT") offsets.push(new URL(request.url()).searchParams.get("offset"));
  });
  await chooseScores(manager, file);
  await expect(manager.getByRole("progressbar", { name: "Connection lost" })).toBeVisible();
  await manager.unroute(secondPart);
  await manager.getByLabel("Column Galerie holds").selectOption("Reference subject");
  expect(new Set(offsets)).toEqual(new Set([String(CHUNK_BYTES)]));
  await manager.getByLabel("Column Sonde holds").selectOption("Probe subject");
  await manager.getByLabel("Column Wert holds").selectOption("Score");
  await manager.getByLabel("Save the mapping as").fill("German harness");
  await expectAccessible(manager);
  await manager.getByRole("button", { name: "Preview", exact: true }).click();

  await expect(card(manager, "Preview of harness.csv")).toContainText(/Rows read900.*freezes the plan/);
  await manager.reload();
  await manager.getByLabel("Supplied by").fill("Synthetic vendor");
  await expectAccessible(manager);
  await acceptPreview(manager);
  await expect(manager.getByRole("row", { name: "harness.csv" })).toContainText("Synthetic vendor");

  await chooseScores(manager, csvFile("more.csv", ["Galerie;Sonde;Wert;Notiz", "S1;S2;12;late"]));
  await expect(card(manager, "Preview of more.csv")).toContainText("Read with the lab’s mapping “German harness”");
  await manager.getByRole("button", { name: "Discard more.csv" }).click();
  await expect(manager.getByText("The import of more.csv was discarded")).toBeVisible();

  await manager.route(CHUNKS, () => {});
  await chooseScores(manager, scores);
  await manager.getByRole("button", { name: "Cancel scores.csv" }).click();
  await expect(manager.getByText("The import of scores.csv was cancelled")).toBeVisible();
  await manager.goto(`${campaign}/results`);
  await expect(card(manager, "False accept rate")).toContainText("in 870");
});
