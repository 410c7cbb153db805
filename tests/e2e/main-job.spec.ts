import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { BIN } from "./support/server";
import { card, createCampaign, downloadPdfText, importAndSeeResults } from "./support/steps";
import { csvFile, syntheticScores } from "./support/synthetic-scores";

const publicData = process.env.UPPERBOUND_PUBLIC_DATA;

test("NIST BSSR1 gives the same figures on the page, in the PDF and on the command line", async ({ manager }) => {
  test.skip(!publicData, "UPPERBOUND_PUBLIC_DATA is not set");
  const file = join(publicData!, "nist-bssr1/finger-left.csv");
  await createCampaign(manager, "NIST BSSR1, left index finger", { threshold: "40", far: "0.01%", frr: "5%" });
  await importAndSeeResults(manager, file);

  const [far, frr] = [card(manager, "False accept rate"), card(manager, "False reject rate")];
  await expect(far).toContainText("1 false accept in 266,772");
  await expect(far.getByText("Supported", { exact: true })).toBeVisible();
  await expect(frr).toContainText("162 false rejects in 517");
  await expect(frr.getByText("Not supported", { exact: true })).toBeVisible();
  // 3 over the 517 × 516 / 2 pairs of people.
  await expect(card(manager, "Upper bounds on FAR").getByRole("row", { name: "Decides" })).toContainText(
    /Rule of 3.*0\.00225\s%/,
  );

  const pdf = await downloadPdfText(manager);
  expect(pdf).toMatch(
    /False accept rate \(FAR\)\W+Supported.*?1 of 266,772.*?False reject rate \(FRR\)\W+Not supported.*?162 of 517/,
  );

  const options = ["--threshold", "40", "--claim-far", "0.01%", "--claim-frr", "5%", "--json"];
  const analysis = JSON.parse(execFileSync(process.execPath, [BIN, "analyse", file, ...options], { encoding: "utf8" }));
  expect(analysis.far).toMatchObject({ errors: 1, trials: 266_772, verdict: "supported" });
  expect(analysis.frr).toMatchObject({ errors: 162, trials: 517, verdict: "not-supported" });

  const labels = { ruleOfThree: "Rule of 3", binomial: "Binomial", bootstrap: "Bootstrap", clustered: "Clustered" };
  for (const rate of ["far", "frr"]) {
    for (const [bound, label] of Object.entries(labels)) {
      const percent = Number((100 * analysis[rate].bounds[bound]).toPrecision(3));
      const row = card(manager, `Upper bounds on ${rate}`).getByRole("row", { name: label });
      await expect(row.getByRole("cell").nth(1)).toHaveText(`${percent} %`);
      expect(pdf).toContain(` ${percent} %`);
    }
  }
});

test("a small synthetic file goes from upload to verdicts, charts and a PDF", async ({ manager, campaign }) => {
  await importAndSeeResults(manager, csvFile("scores.csv", syntheticScores({ falseAccepts: 2, falseRejects: 6 })));

  await expect(card(manager, "False accept rate")).toContainText("2 false accepts in 870");
  await expect(card(manager, "False accept rate").getByText("Supported", { exact: true })).toBeVisible();
  await expect(card(manager, "False reject rate")).toContainText("6 false rejects in 30");
  await expect(card(manager, "False reject rate").getByText("Not supported", { exact: true })).toBeVisible();
  for (const chart of ["DET curve", "Bootstrap of FAR", "Bootstrap of FRR"]) {
    await expect(card(manager, chart).getByRole("img")).toBeVisible();
  }
  await expect(card(manager, "Score rows").getByRole("row", { name: "Read 900" })).toBeVisible();
  expect(await downloadPdfText(manager)).toMatch(/2 of 870.*6 of 30/);

  await test.step("a new threshold is evaluated without a reload, and is in the history", async () => {
    await manager.goto(`${campaign}/plan`);
    await manager.getByLabel("Threshold", { exact: true }).fill("42");
    await manager.getByLabel("Reason").fill("The vendor retuned it");
    await manager.getByRole("button", { name: "Save plan" }).click();
    await expect(manager.getByText("Saved")).toBeVisible();
    await manager.getByRole("link", { name: "Results" }).click();
    await expect(card(manager, "False reject rate")).toContainText("0 false rejects in 30");
    // A flawless 30 can show only 3/30.
    await expect(card(manager, "False reject rate").getByText("Inconclusive", { exact: true })).toBeVisible();

    await manager.getByRole("link", { name: "History" }).click();
    await expect(manager.getByRole("row", { name: "Changed the plan" })).toContainText(
      /Threshold: 50 → 42.*The vendor retuned it/,
    );
    await expect(manager.getByText("The chain is intact: 5 entries checked.")).toBeVisible();
  });
});
