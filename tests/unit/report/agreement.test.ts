import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { particularsSchema } from "@/lib/protocol/particulars";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { buildReport } from "@/lib/report/build-report";
import type { Report, ReportInput } from "@/lib/report/model";
import { renderReport } from "@/lib/report/render-report";
import { fixture } from "../../support/answers";
import { upperbound } from "../../support/cli";
import { expectAnswers } from "../../support/expected";
import { pageOf, paragraphsOf, partsOf, pdfText, sheetsOf } from "./read-back";
import { ISSUE } from "./sample";

const RATES = ["far", "frr", "fter", "ftar", "fmr"];
const BOUNDS = { ruleOfThree: "Rule of 3", binomial: "Binomial", bootstrap: "Bootstrap", clustered: "Clustered" };

// A PDF breaks lines where it likes, so spaces are all alike.
const spaced = (text: string) => text.replace(/\s+/g, " ");
const verdictOf = (label: string) => label.toLowerCase().replace(" ", "-");

/** The figures of a document, found by the words beside them, as a reader would. */
function figuresIn(text: string) {
  const after = (pattern: string, from = text) => {
    const match = new RegExp(pattern).exec(from);
    expect(match, pattern).not.toBeNull();
    return match!.slice(1);
  };
  const count = (digits: string) => Number(digits.replaceAll(",", ""));
  const percent = (pattern: string, from?: string) => Number(after(`${pattern} ([\\d.]+) %`, from)[0]) / 100;
  const rate = (name: string) => {
    const [errors, trials, observed] = after(
      `\\(${name}\\) (?:Device log|Offline scores) ([\\d,]+) ([\\d,]+) ([\\d.]+) %`,
    );
    return { errors: count(errors), trials: count(trials), rate: Number(observed) / 100 };
  };
  const judged = (name: string) => {
    const [verdict, summary] = after(`\\(${name}\\) (?:\\S )?(Supported|Inconclusive|Not supported) (.*)`);
    const [details] = after(`(Observed ${name} .*)`);
    const [table] = after(`upper bounds on ${name} (.*)`);
    return {
      ...rate(name),
      verdict: verdictOf(verdict),
      upperBound: percent("Upper bound \\(95 %\\)", summary),
      independentTrials: count(after("Independent trials ([\\d,]+)", details)[0]),
      bounds: Object.fromEntries(Object.entries(BOUNDS).map(([key, label]) => [key, percent(`${label} \\D+`, table)])),
    };
  };
  return {
    crew: {
      people: count(after("Crew (\\d+) people")[0]),
      male: count(after(" Male (\\d+)")[0]),
      female: count(after(" Female (\\d+)")[0]),
    },
    ...Object.fromEntries(RATES.map((key) => [key, (["far", "frr"].includes(key) ? judged : rate)(key.toUpperCase())])),
  };
}

async function figuresInWorkbook(file: Uint8Array) {
  const { Rates, Verdicts, Crew, Findings, DET } = await sheetsOf(file);
  const people = (group: string) => Crew.rows.find(({ Group }) => Group === group).Count;
  const rate = (name: string) => {
    const [row, judged] = [Rates, Verdicts].map(({ rows }) => rows.find(({ Rate }) => Rate === name));
    const observed = { errors: row.Errors, trials: row.Trials, rate: row.Observed };
    if (!judged) return observed;
    expect([judged.Observed, judged["Upper bound"]]).toEqual([row.Observed, row["Upper bound"]]);
    const bounds = Object.fromEntries(Object.entries(BOUNDS).map(([key, label]) => [key, row[label]]));
    return {
      ...observed,
      bounds,
      verdict: verdictOf(judged.Verdict),
      upperBound: row["Upper bound"],
      independentTrials: row["Independent trials"],
    };
  };
  return {
    crew: { people: people("People tested"), male: people("male"), female: people("female") },
    ...Object.fromEntries(RATES.map((key) => [key, rate(key.toUpperCase())])),
    findings: Findings.rows.map(({ Code, Subjects }) => ({ code: Code, subjects: Subjects?.split(", ") ?? [] })),
    det: DET.rows.map(({ Threshold, FMR, FNMR }) => ({ threshold: Threshold, fmr: FMR, fnmr: FNMR })),
  };
}

/** `exact` with only the keys of `printed`, and its fractions to three digits. */
function rounded(exact, printed) {
  if (typeof printed === "object")
    return Object.fromEntries(Object.keys(printed).map((key) => [key, rounded(exact[key], printed[key])]));
  return typeof exact === "number" && !Number.isInteger(exact) ? Number(exact.toPrecision(3)) : exact;
}

/** Every row, fact and caption with a digit in it, without its spaces. */
function numberedLines({ sections }: Report) {
  const wordsOf = (value) => (typeof value === "string" ? value : Object.values(value).map(wordsOf).join(""));
  const lines = sections.flatMap(({ blocks }) =>
    blocks.flatMap((block) => [
      ...("caption" in block ? [[block.number, block.caption]] : []),
      ...(block.rows ?? block.facts ?? []),
    ]),
  );
  // A long one may run over a page, with the footer inside it.
  return lines.map((line) => wordsOf(line).replace(/\s/g, "")).filter((line) => /\d/.test(line) && line.length < 300);
}

test.each([
  ["clean-campaign", ISSUE],
  ["faulty-campaign", null],
])("every format of %s gives its known answers", async (name, issue) => {
  const answers = fixture(`${name}.expected.json`);
  const command = upperbound("evaluate", fixture(name), "--json");
  const { campaign } = await readFolder(fixture(name), {});
  const input: ReportInput = {
    ...campaign,
    ...particularsSchema.parse({}),
    evaluation: command.json(),
    issue,
    softwareVersion: "1.2.3",
    date: "2027-04-02",
  };

  const { report, ...json } = JSON.parse(new TextDecoder().decode(await renderReport("json", input)));
  expectAnswers(json, answers);
  expect(`${JSON.stringify(json, null, 2)}\n`).toBe(command.stdout);
  expect(report).toEqual({
    number: issue?.number ?? null,
    revision: issue?.revision ?? null,
    date: "2027-04-02",
    draft: !issue,
    softwareVersion: "1.2.3",
    inputs: [],
  });

  const workbook = await figuresInWorkbook(await renderReport("xlsx", input));
  expectAnswers(workbook, answers);
  expect(json).toMatchObject(workbook);

  // The bootstrap is random, so its known answer has a tolerance, which the JSON has just met.
  const known = JSON.parse(readFileSync(answers, "utf8"));
  for (const key of ["far", "frr"]) known[key].bounds.bootstrap = json[key].bounds.bootstrap;
  const documents = {
    page: pageOf(input)
      .body.innerHTML.replace(/<[^>]*>/g, " ")
      .replace(/&#160;/g, " "),
    pdf: pdfText(await renderReport("pdf", input)),
    docx: paragraphsOf(partsOf(await renderReport("docx", input))["word/document.xml"]).join(" "),
  };
  const lines = numberedLines(buildReport(input));
  expect(lines.length).toBeGreaterThan(80);
  for (const [format, text] of Object.entries(documents)) {
    const figures = figuresIn(spaced(text));
    expect(rounded(figures, figures), format).toEqual(rounded(known, figures));
    expect(rounded(figures, figures), format).toEqual(rounded(json, figures));
    const unspaced = text.replace(/\s/g, "");
    expect(
      lines.filter((line) => !unspaced.includes(line)),
      format,
    ).toEqual([]);
  }
});
