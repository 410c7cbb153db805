import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { card, expectAccessible, importAndSeeResults } from "./support/steps";
import { csvFile, syntheticScores } from "./support/synthetic-scores";

test("another threshold is explored on the DET, and the results stay as they were", async ({ manager, campaign }) => {
  await importAndSeeResults(manager, csvFile("scores.csv", syntheticScores({ falseAccepts: 2, falseRejects: 1 })));
  await manager.getByRole("link", { name: "Curves" }).click();
  const exploration = card(manager, "Try another threshold");
  const errors = exploration.getByRole("row", { name: /^Errors/ }).getByRole("cell");

  await manager.getByLabel("Threshold to try").fill("42");
  await manager.getByRole("button", { name: "Try it" }).click();
  await expect(errors).toHaveText(["Errors", "2", "2", "1", "0"]);
  await expect(exploration).not.toContainText(/supported|inconclusive/i);

  // The next scores are 45, then the plan's 50, 55 and 61.
  const curve = manager.getByRole("slider");
  for (let step = 0; step < 4; step++) await curve.press("ArrowLeft");
  await expect(curve).toHaveAttribute("aria-valuetext", /^Threshold 61\. FMR 0\s%, 0 of 870.*1 of 30/);
  await curve.press("Enter");
  await expect(manager).toHaveURL(`${campaign}/results/curves?threshold=61`);
  await expect(errors).toHaveText(["Errors", "2", "0", "1", "1"]);
  await expect(manager.getByLabel("Threshold to try")).toHaveValue("61");

  await manager.getByLabel("Other target FMRs").fill("0.5 % 1:1000");
  await manager.getByRole("button", { name: "Show these" }).click();
  await expect(manager.getByRole("row", { name: /^0\.1\s%/ })).toContainText("Too few comparisons");
  await expect(manager.getByRole("row", { name: /^0\.5\s%/ })).toBeVisible();
  await expectAccessible(manager);
  const saved = manager.waitForEvent("download");
  await manager.getByRole("link", { name: "CSV of FNMR at a target FMR" }).click();
  expect(readFileSync(await (await saved).path(), "utf8")).toMatch(/\n0\.005,yes,.*\n0\.001,no,/);

  await manager.getByRole("link", { name: "Verdicts" }).click();
  await expect(card(manager, "False accept rate")).toContainText("2 false accepts");
});
