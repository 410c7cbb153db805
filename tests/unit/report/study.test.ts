import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { studyCharts } from "@/lib/charts/study/study-charts";
import { tarChart } from "@/lib/charts/study/tar-chart";
import { studyAnnexSchema } from "@/lib/protocol/study-annex";
import { buildReport } from "@/lib/report/build-report";
import type { Block } from "@/lib/report/model";
import { renderJson } from "@/lib/report/render-json";
import { answerSection } from "@/lib/report/study/answer";
import { renderStudy } from "@/lib/report/study/render-study";
import { studySections } from "@/lib/report/study/study-sections";
import { uncertaintySections } from "@/lib/report/study/uncertainty";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { fixture } from "../../support/answers";
import { upperbound } from "../../support/cli";
import { scratchFolder } from "../../support/files";
import { readSvg } from "../charts/read-svg";
import { paragraphsOf, partsOf, pdfText } from "./read-back";
import { reportInput } from "./sample";
import { sampleMatcher, sampleStudy } from "./sample-study";

const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value).replaceAll("\u00a0", " "));
const tablesOf = (blocks: Block[]) => plain(blocks.filter((block) => block.kind === "table"));

function changed(change: (matcher: MatcherResults, results: StudyResults) => unknown) {
  const results = structuredClone(sampleStudy());
  change(results.matchers[0]!, results);
  return results;
}

describe("the answer", () => {
  const answerOf = (results: StudyResults) => JSON.stringify(plain(answerSection(results).blocks[0]));

  test("names the greatest drop, and the first level whose interval is clear of the unperturbed one", () => {
    const answer = answerOf(sampleStudy());
    expect(answer).toContain(
      "fell most with the combined perturbation (by 0.610), and next with distortion (by 0.400)",
    );
    expect(answer).toContain("99 % unperturbed, and first clearly lower at level 2 of the combined perturbation");
    expect(answer).toContain("No clear fall showed with spurious minutiae (lowest 96 %).");
    // Missing falls to 95 % at level 3, whose interval reaches 97 %, above the unperturbed one's 96 %.
    expect(tablesOf(answerSection(sampleStudy()).blocks)[0]!.rows).toEqual([
      ["Position", { strong: "At level 3: 73 %", details: ["Halved at level 4: 7 %"] }],
      ["Missing", { strong: "At level 4: 28 %", details: ["Lowest: 0 %"] }],
      ["Spurious", { strong: "No clear fall", details: ["Lowest: 96 %"] }],
      ["Combined", { strong: "At level 2: 40 %", details: ["Lowest: 0 %"] }],
      ["Distortion", { strong: "At level 4: 91 %", details: ["Lowest: 62 %"] }],
    ]);
  });

  test("does not head its table with a FAR that the scores cannot resolve, without saying so", () => {
    const captionOf = (impostor: number) =>
      tablesOf(answerSection(changed((_, { design }) => (design.accuracy!.impostor = impostor))).blocks)[0]!.caption;
    expect(captionOf(10_000)).toMatch(/at FAR 0\.01 %$/);
    expect(captionOf(1440)).toContain("which 1,440 impostor scores cannot resolve");
  });

  test.each<[string, Parameters<typeof changed>[0]]>([
    ["the same score, 0.", ({ bounds }) => (bounds.high = 0)],
    [
      "missing minutiae and the combined perturbation (by 0.610 each).",
      ({ uncertainty }) => (uncertainty![1]!.drop = 0.6101),
    ],
    ["no perturbation lowered", ({ uncertainty }) => uncertainty!.forEach((row) => (row.drop = -0.1))],
    ["0 even unperturbed", ({ accuracy }) => (accuracy!.unperturbed.tar = 0)],
    [
      "halved at level 2 of the combined perturbation (40 % removed, 100 % added, 10 px, up to 10°), but the study is too small",
      ({ accuracy }) => (accuracy!.unperturbed.tarInterval.low = 0),
    ],
  ])("can say “%s”", (words, change) => expect(answerOf(changed(change))).toContain(words));
});

test("a matcher's own limits stand with the study's", () => {
  const results = changed((matcher) => (matcher.notes = ["It keeps 150 minutiae."]));
  const limits = studySections(results).find(({ title }) => title === "Limits of this study");
  expect(JSON.stringify(limits)).toMatch(/These figures are made up.*It keeps 150 minutiae/);
});

test("u stands with its square, the mean, the drop and the bounds, for every matcher", () => {
  const names = ["A", "B", "C", "D", "E"];
  const [section] = uncertaintySections(sampleStudy(names.map((name) => sampleMatcher(name))));
  const [spread, moreSpread, harm] = tablesOf(section!.blocks);
  expect([spread!, moreSpread!].flatMap(({ columns }) => columns.slice(1).map(({ title }) => title))).toEqual(names);
  const distortion = [spread!, harm!].flatMap(({ rows }) => rows.filter(([kind]) => kind === "Distortion"));
  expect(distortion.map((row) => row[1])).toEqual(["0.1000", "0.01000", "0.500", "0.400"]);
  expect(harm!.rows.at(-1)![1]).toBe("0 to 812.5");
});

test.each([
  ["accuracy", ["Uncertainty at realistic amounts"]],
  ["uncertainty", ["Accuracy as the perturbation rises", "Score distributions"]],
] as const)("a study without %s shows the other experiment", (left, titles) => {
  const results = changed((matcher, { design }) => (matcher[left] = design[left] = null));
  const shown = studySections(results).map(({ title }) => title);
  expect(shown.slice(1, shown.indexOf("Limits of this study"))).toEqual(titles);
  expect(studyCharts(results).some(({ name }) => name === "uncertainty.csv")).toBe(left === "accuracy");
});

test("the previews are never drawn with another model than the study's", () => {
  const results = { ...sampleStudy(), model: { name: "Ours" } };
  const previewed = (model?: ReturnType<typeof ourModel>) =>
    studySections(results, model).some(({ title }) => title.includes("does"));
  expect([previewed(), previewed({ ...ourModel(), name: "Ours" })]).toEqual([false, true]);
});

test("a curve's points stand at their amounts and rates", () => {
  const results = changed(({ accuracy }, { design }) => {
    design.levels.position = [7, 33].map((shift) => ({ shift, turnDegrees: 0 }));
    accuracy!.curves[0]!.points = [0.75, 0.25].map((tar, at) => ({ ...accuracy!.unperturbed, level: at + 1, tar }));
  });
  const root = parseHTML(`<html><body>${tarChart(results)}</body></html>`).document.querySelector("svg")!;
  const panel = [...root.children].find(({ textContent }) => textContent.includes("Position"))!;
  const { marks, xTick, yTick } = readSvg(`<svg>${panel.innerHTML}</svg>`);
  const [, ...dots] = marks("circle");
  expect(dots.map(({ x, y }) => [x, y])).toEqual([
    [expect.closeTo(xTick("7"), -0.5), expect.closeTo(yTick("75"), -0.5)],
    [expect.closeTo(xTick("33"), -0.5), expect.closeTo(yTick("25"), -0.5)],
  ]);
});

test("the chart files hold the counts, and a name stays text", async () => {
  const files = studyCharts(sampleStudy([sampleMatcher("=1+1 <b>&")]));
  const textOf = (name: string) => files.find((file) => file.name === name)!.text();
  const rows = Papa.parse(await textOf("tar.csv"), { header: true, skipEmptyLines: true }).data;
  expect(rows).toHaveLength(41);
  expect(rows[3]).toMatchObject({
    matcher: "'=1+1 <b>&",
    perturbation: "position",
    level: "3",
    true_accepts: "146",
    genuine: "200",
  });
  for (const name of ["tar.svg", "distributions-1.svg"]) expect(await textOf(name)).not.toMatch(/<b>|&(?![#\w]+;)/);
});

test("a study's own report prints any name, and does not pose as a test report", async () => {
  const names = ['</svg> & "ไทย" \u0007', "A name too long for any legend, one", "A name too long for any legend, two"];
  const results = changed((matcher, own) => {
    own.matchers = names.map((name) => ({ ...matcher, name }));
  });
  const input = { results, softwareVersion: "1.0.0", date: "2026-05-04" };
  const pdf = pdfText(await renderStudy("pdf", input));
  const docx = paragraphsOf(partsOf(await renderStudy("docx", input))["word/document.xml"]!).join("\n");
  for (const text of [pdf, docx].map((each) => each.replace(/\s+/g, " "))) {
    for (const words of ["This is not a test report", '1. </svg> & "', "3. A name too long", names[2]!])
      expect(text).toContain(words);
    expect(text).not.toMatch(/Supported|Approved by/);
  }
});

describe("the annex", () => {
  test("comes last, and changes nothing before it but what is said of verify", () => {
    const without = reportInput();
    const input = { ...without, annex: { results: sampleStudy(), model: null } };
    const { sections, ...cover } = buildReport(input);
    expect(sections.pop()).toMatchObject({ number: "Annex D", title: expect.stringContaining("(informative)") });
    const rest = JSON.stringify({ ...cover, sections });
    expect(rest).toContain("every figure outside the informative annex");
    expect(rest.replace(" outside the informative annex", "")).toBe(JSON.stringify(buildReport(without)));
    expect(renderJson(input)).toEqual(renderJson(without));
  });

  test("is in the command line's draft of a folder that has one", () => {
    const folder = scratchFolder();
    cpSync(fixture("clean-campaign"), folder, { recursive: true });
    writeFileSync(join(folder, "report.json"), JSON.stringify({ annex: { results: sampleStudy() } }));
    const path = join(scratchFolder(), "draft.pdf");
    expect(upperbound("evaluate", folder, "--report", path)).toMatchObject({ status: 0 });
    expect(pdfText(readFileSync(path))).toContain("Scores of Alpha");
  });

  test.each<[string, Parameters<typeof changed>[0]]>([
    ["1 to 16 matchers", (_, results) => (results.matchers = [])],
    ["1 to 16 matchers", (matcher, results) => (results.matchers = Array(17).fill(matcher))],
    ["experiments are not", (_, { design }) => (design.accuracy = null)],
    ["each perturbation once", ({ uncertainty }) => uncertainty!.pop()],
    ["levels are not", ({ accuracy }) => accuracy!.curves[2]!.points.pop()],
    ["more than 200 bins", ({ accuracy }) => (accuracy!.distributions.combined.genuine = Array(201).fill(1))],
    ["notes has more than 50", (matcher) => (matcher.notes = Array(51).fill("Note"))],
    ["longer than 2000", (matcher) => (matcher.name = "x".repeat(2001))],
  ])("refuses results that could not be drawn: %s", (cause, change) => {
    expect(studyAnnexSchema.safeParse({ results: changed(change) }).error!.message).toContain(cause);
  });
});
