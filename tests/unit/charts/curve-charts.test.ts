import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { expect, onTestFinished, test } from "vitest";
import { chartFile } from "@/lib/charts/chart-file";
import { CHART_NAMES, CURVE_CHARTS } from "@/lib/charts/curve-charts";
import { attempt, DAY, soundCampaign, START } from "../../support/campaign";
import { upperbound } from "../../support/cli";
import { analyseRows, twoClasses } from "../../support/scores";
import { readSvg } from "./read-svg";

const CLEAN = join(import.meta.dirname, "../../fixtures/clean-campaign");
const OF_SCORES = CHART_NAMES.filter((name) => name !== "times");

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "upperbound-charts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ["equal scores", [5, 5], [5], {}],
  ["separated classes without a threshold", [1, 2], [8, 9], { threshold: null }],
  ["distances", [0.9, 0.7, 0.2], [0.1, 0.3], { scoreDirection: "distance", threshold: 0.25 }],
  ["extreme scores", [-1e30, 1, 2], [3, 1e30], {}],
])("%s give well-formed pictures", async (_, nonMated, mated, options) => {
  const analysis = analyseRows(twoClasses(nonMated, mated), options);
  for (const name of OF_SCORES) {
    const svg = await chartFile(name, "svg", analysis, analysis).text();
    new SaxesParser().write(svg).close();
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test("with one class every chart says what is missing, and has no file", () => {
  const analysis = analyseRows(twoClasses([1, 2], []));
  for (const name of OF_SCORES) {
    expect(readSvg(CURVE_CHARTS[name].draw(analysis, analysis)).texts[0]).toContain("there are no mated scores");
    expect(chartFile(name, "csv", analysis, analysis)).toBeNull();
  }
});

test("a transaction takes its attempts up to the first that was accepted in time", async () => {
  const lab = soundCampaign(2, 1);
  lab.logged("P01", "1").durationMs = 2500;
  const later = (number, durationMs) => attempt("P01", { attempt: number, durationMs, time: START + DAY + number });
  lab.log.push(later(2, 700), later(3, 900));
  const evaluation = lab.evaluate();
  const lines = (await chartFile("times", "csv", evaluation, lab.plan).text()).split("\n");
  expect([lines[1], lines[51], lines[101]]).toEqual(["0,500,500,2000", "50,700,500,2000", "100,2500,3200,2000"]);
  expect(readSvg(CURVE_CHARTS.times.draw(evaluation)).texts).toContain("Limit on an attempt: 2,000 ms, 1 late");
});

test("evaluate --charts writes every chart with its figures", () => {
  const folder = join(scratch(), "new");
  const { scoreBins } = upperbound("evaluate", CLEAN, "--charts", folder, "--json").json();
  expect(readdirSync(folder).sort()).toEqual(CHART_NAMES.flatMap((name) => [`${name}.csv`, `${name}.svg`]).sort());
  const { from, to, nonMated, mated } = scoreBins[10];
  expect(readFileSync(join(folder, "histograms.csv"), "utf8")).toContain(`\n${from},${to},${nonMated},${mated}\n`);
});

test("analyse --charts takes other targets, and never overwrites what it read", () => {
  const folder = scratch();
  const scores = "reference_subject,probe_subject,score\nA,A,9\nB,B,3\nA,B,4\nB,A,1\n";
  const run = (name: string) => {
    writeFileSync(join(folder, name), scores);
    return upperbound("analyse", join(folder, name), "--at-fmr", "50%", "--charts", folder);
  };
  expect(run("own.csv").stderr).toContain("No files for times");
  expect(readFileSync(join(folder, "fnmr-at-fmr.csv"), "utf8")).toContain("\n0.5,yes,3,0.5,1,2,0,0,2\n");
  expect(run("roc.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("roc.csv cannot be written: it is one of"),
  });
  expect(readFileSync(join(folder, "roc.csv"), "utf8")).toBe(scores);
});
