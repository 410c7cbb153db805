import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { analyse } from "@/lib/protocol/analyse";
import { checkTables } from "@/lib/scores/check-tables";
import { importScores } from "@/lib/scores/import-scores";
import { readScores } from "@/lib/scores/read-scores";
import { openScoreTable } from "@/lib/scores/table-file";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";
import { analyseText, settings } from "../../support/scores";

const HEADER = "reference_subject,probe_subject,score";
const CLEAN = `${HEADER}\n007,007,80.5\n7,007,50.25\n007,7,12\n7,7,49.5\n`;
const ANSWER = {
  fmr: { errors: 1, trials: 2 },
  fnmr: { errors: 1, trials: 2 },
  eer: { threshold: 50.25 },
  rows: { read: 4 },
};
const eachLine = (change: (line: string, at: number) => string) => CLEAN.trim().split("\n").map(change).join("\n");

describe("the same comparisons", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "with a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
      "with mixed line ends": CLEAN.replace("\n", "\r\n").replace("80.5\n", "80.5\r"),
      "with semicolons and decimal commas": CLEAN.replaceAll(",", ";").replaceAll(".", ","),
      "with quoted decimal commas": CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
      "with tabs": CLEAN.replaceAll(",", "\t"),
      "under a title": `sep=,\nScore export, run 3\n,,\n${CLEAN}`,
      "under a title with stray quotation marks": `"Lab" test\n"Run 3\n${CLEAN.replace("12", '"12"')}`,
      "under Excel's note of the delimiter": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
      "as a matrix under such a title": '"Lab" test\n,007,7\n007,80.5,50.25\n7,12,49.5\n',
      "with blank rows": CLEAN.replaceAll("\n", "\n\n , ,\n"),
      "with other names and letter case": CLEAN.replace(HEADER, "Reference ID,PROBE SUBJECT,Similarity"),
      "with stray spaces and quotes": eachLine((line) => line.replace(/[^,]+/g, ' "$&" ')),
      "with an index column and a note": eachLine((line, at) => `${at || ""},${line},"a ""b""\nc"`),
      "with the columns reversed": eachLine((line) => line.split(",").reverse().join()),
      "joined from two files": CLEAN.replace("007,7,", `${HEADER}\n007,7,`),
      "as a matrix": ",007,7\n007,80.5,50.25\n7,12,49.5\n",
      "as a matrix from Excel": "Run 3;;\n;7;007;\n7;49,5;12;\n007;50,25;80,5;\n",
      "in bob's four columns": "# comment\n007 007 a 80.5\n7  007 a 50.25\n007\t7 b 12\n7 7 b 49.5",
      "in bob's five columns": "007 m 007 a 80.5\n7 m 007 a 50.25\n007 m 7 b 12\n7 m 7 b 49.5",
      "in bob's two columns": "1 80.5\n-1 50.25\n-1 12\n+1 49.5",
      "in bob's CSV": CLEAN.replace(HEADER, "bio_ref_subject_id,probe_subject_id,score"),
    }),
  )("%s", async (_, text) => {
    expect(await analyseText(text)).toMatchObject(ANSWER);
  });

  test("in UTF-16, once the encoding is named", async () => {
    const bytes = Buffer.from(`\ufeff${CLEAN}`, "utf16le");
    expect((await refusalOf(analyseText(bytes))).question.option).toBe("encoding");
    expect(await analyseText(bytes, { encoding: "utf-16le" })).toMatchObject(ANSWER);
  });

  test("from a stored table", async () => {
    const path = join(scratchFolder(), "table");
    expect(await importScores(sourceOf(CLEAN), path, {})).toEqual({ layout: "Named columns", rows: 4, people: 2 });
    expect(analyse([openScoreTable(path, "a")], settings())).toMatchObject(ANSWER);
  });
});

test("R's NA is no attack, and Excel's #N/A is no comment", async () => {
  expect(await analyseText(eachLine((line, at) => `${line},${at ? "NA" : "probe_attack_type"}`))).toMatchObject(ANSWER);
  expect((await analyseText("60\n#N/A\n# the end\n70", { listOf: "mated" })).rows).toMatchObject({
    read: 3,
    failed: 1,
  });
});

test("ChromiumOS decisions need no threshold", async () => {
  const rows = [
    "1,0,1,0,0,ACCEPT",
    "1,0,1,0,1,REJECT",
    "2,0,1,0,0,REJECT",
    "2,0,1,0,1,ACCEPT",
    "2,1,1,0,1,REJECT",
    "1,1,1,0,1,ACCEPT",
  ];
  const text = ["EnrollUser,EnrollFinger,VerifyUser,VerifyFinger,VerifySample,Decision", ...rows].join("\n");
  expect(await analyseText(text, {}, { threshold: null })).toMatchObject({
    far: { errors: 1, trials: 3 },
    frr: { errors: 1, trials: 2 },
    rows: { samePerson: 1 },
    eer: null,
  });
});

describe("a bad file is refused with its line and cause", () => {
  const WITH_IDS = "reference_subject,probe_subject,transaction,attempt,score\n";
  test.each([
    [`${CLEAN}\n7,7,high\n`, { line: 7, column: "score", value: "high", cause: "the score is not a number" }],
    [`${CLEAN}7,7,0x10\n`, { line: 6, value: "0x10" }],
    [`${CLEAN}7,,3\n`, { line: 6, column: "probe_subject", cause: "the subject code is missing" }],
    [`${CLEAN}7,7\n`, { line: 6, cause: "it has 2 cells where 3 are expected" }],
    [`${CLEAN}7,7,12,5\n`, { line: 6, cause: expect.stringContaining("4 cells") }],
    [`${CLEAN}7,7,"12,5"\n`, { line: 6, cause: expect.stringContaining("decimal point") }],
    [`${CLEAN}7,"7,1\n7,7,2\n`, { line: 6, cause: expect.stringContaining("quotation mark") }],
    [`note,${HEADER}\n"two\nlines",7,7,1\n,7,7,x\n`, { line: 4, value: "x" }],
    [`${WITH_IDS}A,A,1,0,5\n`, { line: 2, column: "attempt", value: "0" }],
    [`${WITH_IDS}A,A,1,1.6,5\n`, { line: 2, column: "attempt", value: "1.6" }],
    [
      `${WITH_IDS}A,A,1,1,5\nB,A,1,1,5\nA,A,1,1,6\n`,
      { line: 4, value: "6", cause: expect.stringContaining("5 on line 2") },
    ],
    [
      "reference_subject,who,score\nA,A,1\n",
      { line: 1, cause: expect.stringContaining("no column for probe_subject") },
    ],
    [`${HEADER},probe_instance\nA,A,1,x\n`, { cause: expect.stringContaining("no column for reference_instance") }],
    [
      `${HEADER},probe_instance,reference_instance\nA,A,1,x,x\nA,A,1,,x\n`,
      { line: 3, cause: expect.stringContaining("blank") },
    ],
    [`${HEADER},Score\nA,A,1,2\n`, { cause: expect.stringContaining("both mean score") }],
    [",A,B\nA,1,2\nB,3,x\n", { line: 3, column: "B", value: "x" }],
    [",A,B\nA,1,2\nTotal,1,2\n", { line: 3, cause: expect.stringContaining("summary") }],
    [`7,007,90\n${CLEAN}`, { line: 1, cause: expect.stringContaining("above the header") }],
    [",id1,id2,dist\n0,5,6,0.5\n1,5,7,0.6\n", { cause: expect.stringContaining("layout is not known") }],
    [",a,b,score\n0,1,2,3\n", { cause: expect.stringContaining("no column for reference_subject") }],
    [`${HEADER}\n`, { cause: "it has a header and no comparisons" }],
    [" \n", { cause: "it is empty" }],
    ["Dear colleague\n", { cause: expect.stringContaining("layout is not known") }],
  ])("%j", async (text, problem) => {
    const { problems } = await refusalOf(importScores(sourceOf(text), join(scratchFolder(), "table"), {}));
    expect(problems).toMatchObject([{ file: "scores.csv", ...problem }]);
  });

  test("the first hundred bad rows are listed and the rest counted", async () => {
    const { problems, unlisted } = await refusalOf(analyseText(CLEAN + "7,7,x\n".repeat(130)));
    expect([problems.length, unlisted]).toEqual([100, 30]);
  });

  test("an endless line", async () => {
    const { problems } = await refusalOf(analyseText(CLEAN + "7".repeat(9_000_000)));
    expect(problems).toMatchObject([{ line: 6, cause: expect.stringContaining("longer than 4,000,000") }]);
  });

  test("two files that disagree", async () => {
    const tables = await Promise.all(
      [5, 6].map((score) => readScores(sourceOf(`${WITH_IDS}B,A,1,1,${score}`, `${score}.csv`))),
    );
    const { problems } = await refusalOf((async () => checkTables(tables))());
    expect(problems).toEqual([
      { file: "6.csv", value: "6", cause: "A, transaction 1, attempt 1 against B has 5 in 5.csv" },
    ]);
  });
});

describe("an ambiguous file raises a question, and the answer settles it", () => {
  test("scores of exactly −1", async () => {
    const text = `${CLEAN}7,007,-1\n`;
    const { question } = await refusalOf(analyseText(text));
    expect(question).toMatchObject({ option: "failureScore", choices: [{ value: "-1" }, { value: "none" }] });
    expect((await analyseText(text, { failureScore: "-1" })).fmr.trials).toBe(2);
    expect((await analyseText(text, { failureScore: "none" })).fmr.trials).toBe(3);
    expect((await analyseText(`${text}7,007,-0.5\n`)).fmr.trials).toBe(4);
  });

  test("infinity, on the accepting side only", async () => {
    const withScore = (score: string) => `${CLEAN}7,007,${score}\n`;
    for (const failed of ["", "NaN", "-inf", "-3.4028235e38"])
      expect((await analyseText(withScore(failed))).rows.failed).toBe(1);
    expect((await refusalOf(analyseText(withScore("3.4e38")))).question.option).toBe("failureScore");
    expect((await analyseText(withScore("3.4028235e38"), { failureScore: "inf" })).rows.failed).toBe(1);
    expect((await analyseText(withScore("inf"), { failureScore: "none" })).fmr).toMatchObject({ errors: 2, trials: 3 });
    expect(
      (await analyseText(withScore("inf"), { direction: "distance" }, { scoreDirection: "distance" })).rows.failed,
    ).toBe(1);
  });

  test("scores that look like distances", async () => {
    const text = `${HEADER}\nA,A,1\nA,A,9\nB,A,6\n`;
    expect((await refusalOf(analyseText(text, {}, { scoreDirection: undefined }))).question.option).toBe(
      "scoreDirection",
    );
    expect((await analyseText(text.replace("6", "5"), {}, { scoreDirection: undefined })).nonMated).toBe(1);
  });

  test("a matrix whose first column lost its leading zeros", async () => {
    const text = ",007,p8\n7,80,1\nP8,2,90\n";
    expect((await refusalOf(analyseText(text))).question.option).toBe("codes");
    expect(await analyseText(text, { codes: "loose" })).toMatchObject({ mated: 2, nonMated: 2 });
    expect(await analyseText(text, { codes: "exact" })).toMatchObject({ mated: 0, nonMated: 4 });
  });

  test("12.345, far down a file of semicolons and whole numbers", async () => {
    const text = `reference_subject;probe_subject;score\n${"B;A;12\n".repeat(600)}A;A;12.345\n`;
    expect((await refusalOf(analyseText(text))).question.option).toBe("decimal");
    expect((await analyseText(text, { decimal: "point" })).fnmr.errors).toBe(1);
  });

  test("1,234", async () => {
    const text = "reference_subject\tprobe_subject\tscore\nA\tA\t1,234\nB\tA\t12\n";
    expect((await refusalOf(analyseText(text))).question.option).toBe("decimal");
    expect((await analyseText(text, { decimal: "point" })).fnmr.errors).toBe(0);
    expect((await analyseText(text, { decimal: "comma" })).fnmr.errors).toBe(1);
  });
});

test("a damaged file is read or refused, and never crashes", async () => {
  const edit = fc.tuple(
    fc.nat(120),
    fc.nat(4),
    fc.constantFrom("", '"', ",", ";", "\n", "\r", "\0", " ", "-", "e9", "é", "#"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(CLEAN, ",A,B\nA,9,2\nB,3,8\n", "A A x 9\nB A x 1\n"),
      fc.array(edit),
      async (text, edits) => {
        const damaged = edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text);
        const outcome = await analyseText(damaged).catch((error) => error);
        if (isInputError(outcome)) return;
        if (outcome instanceof Error) throw outcome;
        const { read, ...parts } = outcome.rows;
        expect(Object.values(parts).reduce((a, b) => a + b)).toBe(read);
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

test("a whole number that pandas wrote as 7.0 is the same transaction, and may be the same person", async () => {
  const text = "reference_subject,probe_subject,transaction,score\n7,7.0,1,80\n7,7.0,1.0,80\n";
  expect((await refusalOf(analyseText(text))).question.option).toBe("codes");
  expect(await analyseText(text, { codes: "loose" })).toMatchObject({ mated: 1, rows: { duplicate: 1 } });
});
