import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { readRows } from "@/lib/formats/delimited";
import { sizeOf } from "@/lib/formats/source";
import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { scanTextFile } from "@/lib/scores/scan-text-file";
import { TableWriter } from "@/lib/scores/table-writer";
import { refusalOf, sourceOf } from "../../support/files";
import { crossComparison, settings } from "../../support/scores";

// Only `readRows` is watched, because a spy keeps every call, and its neighbours are called for each row.
vi.mock("@/lib/formats/delimited", async (importOriginal) => {
  const original = await importOriginal<typeof import("@/lib/formats/delimited")>();
  return { ...original, readRows: vi.fn(original.readRows) };
});
vi.mock("@/lib/scores/scan-text-file", { spy: true });
// Every file passes for large. These still span several of each reader's pieces.
vi.mock("@/lib/formats/source", async (importOriginal) => ({
  ...(await importOriginal()),
  sizeOf: vi.fn(async () => 1e7),
}));

const scoreOf = (probe: number, reference: number, transaction: number) =>
  ((probe * 7919 + reference * 104_729 + transaction * 31) % 5100) / 100 + (probe === reference ? 45 : 0);
const code = (subject: string) => (subject.endsWith("3") ? `Jürgen-long-subject-code-${subject}` : subject);
const rows = [...crossComparison(45, 5, scoreOf)];
const CSV = [
  "reference_subject,reference_instance,probe_subject,probe_instance,transaction,score",
  ...rows.map(
    (row) => `${code(row.reference)},right-index,${code(row.probe)},Right Index,${row.transaction},${row.score}`,
  ),
  "",
].join("\n");
const extra = (...scores: string[]) =>
  scores.map((score, at) => `P1,right-index,P2,right-index,x${at},${score}\n`).join("");
const BOB = rows.map((row) => `${row.reference} ${row.probe} some/long/label/of/a/sample ${row.score}\n`).join("");
const LIST = rows.map((row) => `${row.score.toFixed(36)}\n`).join("");

async function read(text: string | Buffer, options = {}, name?: string) {
  vi.mocked(readRows).mockClear();
  const analysis = analyse([await readScores(sourceOf(text, name), options)], settings());
  return { analysis, parallel: vi.mocked(readRows).mock.calls.length === 0 };
}

function readByRow(text: string | Buffer, options = {}) {
  vi.mocked(scanTextFile).mockResolvedValueOnce(false);
  return read(text, options).finally(() => vi.mocked(scanTextFile).mockReset());
}

describe("the parallel reader gives what the row-by-row reader gives", () => {
  test.each([
    ["a plain file", true, CSV],
    ["blank lines at the end", true, `${CSV}\n\n`],
    ["a byte-order mark and CRLF", true, `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
    ["semicolons and decimal commas", true, (CSV + extra("", "1e2")).replaceAll(",", ";").replaceAll(".", ",")],
    [
      "oddly written scores",
      true,
      CSV + extra("", '""', " ", "nan", "N/A", "-inf", " 60 ", "+.6e2", "60.", '"60"', "-1e999", '"1,060.5"'),
    ],
    [
      "decisions",
      true,
      CSV.replace("score", "decision").replace(/,(\d+)[.\d]*$/gm, (_, n) =>
        n > 49 ? ",ACCEPT" : n > 1 ? ",reject" : ",fta",
      ) + `,,,,,\n${CSV.slice(0, CSV.indexOf("score"))}decision\n${extra("")}`,
    ],
    ["bob's columns", true, BOB],
    ["bob's columns, with comments", true, `# made by a tool of many words\n${BOB}#end\n# P1 P2 5\n \nP1 P2 é 5 \n`],
    ["bob's columns, aligned", true, BOB.replaceAll(" some", " \t some").replaceAll("\n", "\n ")],
    ["bob's columns, with a late run of spaces", false, `${BOB}P1  P2   label 5\n`],
    ["a list of one class", true, `${LIST}\n\t\n# 5\nnan\n 7\n`, { listOf: "mated" }],
    ["blank rows", true, `${CSV}\n,,,,,\n \n"",\n${extra("1")}\n${extra("1", "2")}`],
    ["comments, and a code like one", true, `${CSV}# the end\n#1,a,b,c,d,5,\n#7,right-index,P1,right-index,1,5\n`],
    ["two files joined", true, `${CSV}\ufeff${CSV}`],
    ["a trailing delimiter in the rows", true, CSV.replace(/(?<=\d)\n/g, ",\n")],
    ["a title", true, `Scores, of a lab\r\n\r\n${CSV.replaceAll("\n", "\r\n")}`],
    ["a title that opens a quotation", false, `Scores,"of a lab\n${CSV}`],
    ["a trailing delimiter", true, `${CSV.replaceAll("\n", ",\n")}${extra("5")}`],
    ["UTF-16", true, Buffer.from(`\ufeff${CSV}`, "utf16le"), { encoding: "utf-16le" }],
    ["a list with labels", true, `${BOB}5\nP1 6\nP1 P2 7 8 9\n`, { listOf: "mated" }],
    [
      "a NIST log",
      true,
      `enrollTempl verifTempl simScore returnCode\n${BOB.replace(/(\S+) (\S+) \S+ (.*)/g, "$1.enrolled $2.template $3 0")}P1.a P2.a 99 8\nP1.a P2.a nan 0\nP1.a P2.a 99 0x0\n`,
      { namePattern: "{subject}.{*}" },
    ],
    ["gzip", true, gzipSync(CSV, { level: 0 })],
    ["a cell of two lines", false, CSV + extra('"5\n"')],
  ])("%s", async (_, parallel, text, options = {}) => {
    const [fast, slow] = [await read(text, options), await readByRow(text, options)];
    expect(slow).toEqual({ analysis: fast.analysis, parallel: false });
    expect(fast.analysis.rows.read).toBeGreaterThanOrEqual(10_125);
    expect(fast.parallel).toBe(parallel);
  });

  test("a template against itself is asked about, however large the file", async () => {
    const rows = BOB.replace(/(\S+) (\S+) \S+ (.*)/g, "$1.enrolled $2.template $3 0");
    const text = `enrollTempl verifTempl simScore returnCode\n${rows}P1.a P1.a 99 0\n`;
    await expect(read(text, { namePattern: "{subject}.{*}" })).rejects.toThrow('"P1.a" with itself');
  });

  test("a file of megabytes is read in parallel, and loses no row", async () => {
    const text = `${CSV}${CSV.slice(CSV.indexOf("\n") + 1).repeat(5)}`.replaceAll("\n", "\r\n");
    vi.mocked(sizeOf).mockResolvedValueOnce(text.length);
    expect(await read(text)).toMatchObject({ parallel: true, analysis: { rows: { read: 6 * 10_125 } } });
  });

  test("mixed line ends lose no row", async () => {
    const { analysis } = await read(CSV + extra("1", "2", "3").replace("\n", "\r\n").replace("2\n", "2\r"));
    expect(analysis.rows.read).toBe(10_128);
  });

  test("a name that looks like a pattern is one file", async () => {
    expect(await read(CSV, {}, "run [1] it's *.csv.gz")).toMatchObject({
      parallel: true,
      analysis: { rows: { read: 10_125 } },
    });
  });

  test.each(["6_0", "+-50", "nan(1)", "0x3c", "60f", "6 0", "1e", "60,5", "60,,5", "true", '"60"x'])(
    "%s is refused by line",
    async (score) => {
      expect((await refusalOf(read(CSV + extra(score)))).problems).toMatchObject([{ line: 10_127 }]);
    },
  );

  test.each([
    ["a row cut short", `${CSV}P1,right-index,P2,right-index,9`, 10_127],
    ["a cell too many", CSV + extra("5,6"), 10_127],
    ["a missing column of bob's", `${BOB}P1 P2  5\n`, 10_126],
    ["a tab in bob's label", `${BOB}P1 P2 a\tb 5\n`, 10_126],
    ["a stray quotation mark in the first row", CSV.replace("\n", '\n"P1"x,a,P2,b,1,5\n'), 2],
  ])("%s is refused by line", async (_, text, line) => {
    expect((await refusalOf(read(text))).problems).toMatchObject([{ line }]);
  });
});

test("a table too large for memory keeps every row", () => {
  const writer = new TableWriter("large");
  const probe = writer.probeCode({ subject: "A", instance: "", transaction: "", attempt: 1, sampleId: "" });
  const references = ["A", "B"].map((subject) => writer.referenceCode({ subject, instance: "" }));
  for (let row = 0; row < 4_500_000; row++) writer.add(probe, references[row < 1000 ? 0 : 1], row % 100);
  const table = writer.finish({ layout: "Test", identified: true, values: "score" });
  expect(analyse([table], settings({ threshold: 99 })).fmr).toMatchObject({ errors: 44_990, trials: 4_499_000 });
  table.close();
});
