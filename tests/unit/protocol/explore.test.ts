import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "@/lib/protocol/evaluate";
import { explore } from "@/lib/protocol/explore";
import { withFolderTables } from "@/lib/protocol/folder/folder-tables";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { attempt, DAY, soundCampaign, START } from "../../support/campaign";
import { tableOf } from "../../support/scores";

const CLEAN = join(import.meta.dirname, "../../fixtures/clean-campaign");

async function onClean(use) {
  const folder = await readFolder(CLEAN);
  return withFolderTables(
    folder,
    async (_, work) => await work(),
    async (tables) => use(folder.campaign, tables),
  );
}

const at = (lab, threshold: number, targets = []) =>
  explore(lab.campaign(), lab.scores.length > 0 ? [tableOf(lab.scores)] : [], { threshold, targets });

test("at the plan's threshold it gives the evaluation's rates and bounds, without a verdict", () =>
  onClean((campaign, tables) => {
    const { far, frr, fmr, fnmr } = explore(campaign, tables, { threshold: 40, targets: [] });
    expect(evaluate(campaign, tables)).toMatchObject({ far, frr, fmr, fnmr });
    expect([far.upperBound, frr.upperBound]).toEqual([expect.any(Number), expect.any(Number)]);
    expect({ ...far, ...frr }).not.toHaveProperty("verdict");
  }));

test.each([30, 58])("at threshold %d it gives what a count of the files' rows gives", (threshold) => {
  const rows = (name: string) =>
    readFileSync(join(CLEAN, name), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
  const matches = rows("scores.csv").filter((row) => Number(row[6]) >= threshold);
  const falseAccepts = new Set(matches.filter((row) => row[0] !== row[2]).map((row) => `${row.slice(0, 5)}`));
  const matched = new Set(matches.filter((row) => row[0] === row[2]).map((row) => `${row.slice(2, 6)}`));
  const mated = rows("transactions.csv").filter((row) => row[4] === "mated");
  const accepted = mated.filter((row) => Number(row[8]) <= 2000 && matched.has(`${[2, 3, 5, 6].map((i) => row[i])}`));
  const transactions = (own) => new Set(own.map((row) => `${row[2]},${row[3]},${row[5]}`)).size;
  return onClean((campaign, tables) =>
    expect(explore(campaign, tables, { threshold, targets: [] })).toMatchObject({
      far: { errors: falseAccepts.size },
      frr: { errors: transactions(mated) - transactions(accepted), trials: transactions(mated) },
    }),
  );
});

test("failed and late attempts count against FRR at any threshold", () => {
  const lab = soundCampaign(5);
  lab.logged("P01", "1").durationMs = 2001;
  lab.logged("P02", "1").outcome = "fta";
  lab.reject("P03", "1");
  expect([50, 20].map((threshold) => at(lab, threshold).frr.errors)).toEqual([3, 2]);
  expect(lab.evaluate().frr).toMatchObject(at(lab, 50).frr);
});

test("a stricter threshold says which rejections lack a further attempt, and which a score", () => {
  const lab = soundCampaign(5);
  lab.score("P01", "1").score = 60;
  lab.scores.splice(lab.scores.indexOf(lab.score("P02", "1")), 1);
  lab.reject("P03", "1");
  expect(at(lab, 70)).toMatchObject({ frr: { errors: 3 }, replay: { cutShort: 1, unscored: 1 } });
  expect(at(lab, 50)).toMatchObject({ frr: { errors: 1 }, replay: { cutShort: 0, unscored: 0 } });
});

test("distances match at or below the threshold, and other targets are exact", () => {
  const lab = soundCampaign(5);
  lab.plan.scoreDirection = "distance";
  for (const row of lab.scores) row.score = 100 - row.score;
  lab.score("P01", "1", "P02").score = 60;
  lab.score("P03", "1").score = 30;
  expect(at(lab, 60)).toMatchObject({ far: { errors: 1, trials: 100 }, frr: { errors: 0 } });
  expect(at(lab, 29, [0.015, 0.005])).toMatchObject({
    far: { errors: 0 },
    frr: { errors: 1 },
    fnmrAtFmr: [{ threshold: 60, falseMatches: 1, resolved: true }, { resolved: false }],
  });
});

test("without offline scores it uses the log's own, and without those it gives nothing", () => {
  const lab = soundCampaign(5);
  lab.scores = [];
  const impostor = { kind: "non-mated", transaction: "9", time: START + 9 * DAY, referenceSubject: "P02" };
  lab.log.push(attempt("P01", { ...impostor, outcome: "reject" }));
  expect(at(lab, 40)).toMatchObject({ far: null, frr: null });
  for (const row of lab.log) row.score = row.outcome === "accept" ? 90 : 45;
  expect(at(lab, 40)).toMatchObject({ far: { errors: 1, trials: 1 }, frr: { errors: 0, trials: 25 } });
  expect(at(lab, 91)).toMatchObject({ far: { errors: 0 }, frr: { errors: 25 } });
});
