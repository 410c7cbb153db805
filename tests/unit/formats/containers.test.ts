import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { readCrewFile } from "@/lib/protocol/crew-file";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import { readScores } from "@/lib/scores/read-scores";
import { fixture } from "../../support/answers";
import { CONTAINERS, packed, workbookOf } from "../../support/containers";
import { refusalOf, scratchFolder, sourceOf } from "../../support/files";
import { comparisonsIn, logIn } from "../../support/reading";

const SCORES = "reference_subject,probe_subject,score\n007,007,80.5\n7,007,1.234\n007,7,\n7,7,-49\n";
const COMPARISONS = ["007 007 80.5", "7 007 1.234", "007 7 NaN", "7 7 -49"];
const CREW = "subject,age,gender,consent_date,briefed\n007,41,F,2027-02-03,true\nP2,29,male,2027-02-04,false\n";
const LOG = `timestamp,subject,kind,outcome,duration_ms
2027-03-01 08:00:00,007,enrol,accept,1200
2027-03-01 08:05:00,007,mated,reject,512.25\n`;
const causeOf = async (content, name = "upload", options = {}) =>
  (await refusalOf(readScores(sourceOf(content, name), options))).problems[0];

// An upload's name need not have an extension.
test.each(CONTAINERS)("%s reads as the CSV does", async (container) => {
  const file = async (csv) => sourceOf(await packed(container, csv), "upload");
  const members = async (source) => (await readCrewFile(source)).rows.map(({ member }) => member);
  expect(await comparisonsIn(await file(SCORES))).toEqual(COMPARISONS);
  expect(await members(await file(CREW))).toEqual(await members(sourceOf(CREW)));
  expect(await logIn(await file(LOG))).toEqual(await logIn(sourceOf(LOG)));
});

test.each(["xlsx", "jsonl", "parquet"])(
  "an option for text files leaves the numbers of %s alone",
  async (container) => {
    expect(await comparisonsIn(sourceOf(await packed(container, SCORES)), { decimal: "comma" })).toEqual(COMPARISONS);
  },
);

describe("a workbook", () => {
  const saved = { path: fixture("libreoffice.xlsx"), name: "saved.xlsx" };
  const withSheet = async (change: (xml: string) => string) => {
    const parts = unzipSync(await workbookOf(SCORES));
    const name = "xl/worksheets/sheet1.xml";
    return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
  };

  test("with several sheets is a question", async () => {
    for (const sheet of [undefined, "Missing"]) {
      const { question } = await refusalOf(readScores(saved, { sheet }));
      expect(question.choices.map(({ value }) => value)).toEqual(["Scores", "With errors", "Log"]);
    }
  });

  test("gives a formula's result, and a code with the zeros that it shows", async () => {
    expect(await comparisonsIn(saved, { sheet: "Scores" })).toEqual([
      "007 007 80.5",
      "7 007 50.25",
      "007 7 12",
      "7 7 49.5",
    ]);
  });

  test("gives times in the campaign's zone, to the millisecond", async () => {
    expect((await logIn(saved, { sheet: "Log" })).map(({ time }) => new Date(time).toISOString())).toEqual([
      "2027-03-03T23:00:00.000Z",
      "2027-03-04T07:00:01.000Z",
      "2027-03-04T07:00:02.000Z",
      "2027-03-04T07:10:03.250Z",
    ]);
  });

  test("can hold a matrix", async () => {
    expect(await comparisonsIn(sourceOf(await workbookOf(",A,B\nA,1,2\nB,3,\n")))).toEqual([
      "A A 1",
      "B A 2",
      "A B 3",
      "B B NaN",
    ]);
  });

  test("does not pass an error, or a formula with no result, off as a failed comparison", async () => {
    const { problems } = await refusalOf(readScores(saved, { sheet: "With errors" }));
    expect(problems).toMatchObject([{ line: 3, column: "score", value: "#DIV/0!" }]);
    for (const formula of [
      "<f>1+1</f>",
      "<f>1+1</f><v/>",
      "\n <f>1+1</f>\n <v />\n",
      '<f t="shared" si="0"/><v></v>',
    ]) {
      const bytes = await withSheet((xml) => xml.replace("<v>80.5</v>", formula));
      expect(await causeOf(bytes)).toMatchObject({ line: 2, cause: expect.stringContaining("formula has no result") });
    }
  });

  test("may be formatted down to its last row", async () => {
    const last = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>';
    expect(await comparisonsIn(sourceOf(await withSheet((xml) => xml.replace("</sheetData>", last))))).toEqual(
      COMPARISONS,
    );
  });

  test("with one far cell, or that says it unpacks to gigabytes, is refused unread", async () => {
    const far = '<row r="9000"><c r="XFD9000"><v>1</v></c></row></sheetData>';
    expect((await causeOf(await withSheet((xml) => xml.replace("</sheetData>", far)))).cause).toMatch(/span more than/);
    const stating = async (size: number) => {
      const bytes = await workbookOf(SCORES);
      bytes.writeUInt32LE(size, bytes.lastIndexOf("xl/worksheets/sheet1.xml") - 22);
      return (await causeOf(bytes)).cause;
    };
    expect(await stating(2 ** 31)).toMatch(/more than 128 MiB/);
    expect(await stating(10)).toMatch(/cannot be read as a workbook/);
  });
});

describe("JSON Lines", () => {
  const line = '{"reference":{"subject":"A"},"probe":{"subject":"A"},"score":1}\n';

  test("keep nested keys, long ids and Python's NaN", async () => {
    const text = '{"reference":{"subject":9007199254740993},"probe":{"subject":"NaN 1"},"score":NaN}';
    expect(await comparisonsIn(sourceOf(line + text))).toEqual(["A A 1", "9007199254740993 NaN 1 NaN"]);
  });

  test("keep a key that first appears late", async () => {
    const table = await readScores(sourceOf(line.repeat(2000) + line.replace("1}", '1,"probe_attack_type":"print"}')));
    expect([table.rows, table.attackRows]).toEqual([2000, 1]);
  });

  test.each([
    [line.slice(0, 30), "not one whole JSON object"],
    [line.replace("1}", '1,"probe.subject":"B"}'), "probe.subject twice"],
    [`${'{"a":'.repeat(50)}1${"}".repeat(50)}`, "nested more than 20"],
    [line.replace("1}", '"1,234"}'), "stored as text"],
  ])("name a bad line", async (text, cause) => {
    expect(await causeOf(`${line}\n${text}`)).toMatchObject({ line: 3, cause: expect.stringContaining(cause) });
  });
});

describe("gzip", () => {
  const [first, second] = [SCORES.slice(0, 60), SCORES.slice(60)].map((part) => gzipSync(part));

  test("may have several members", async () => {
    expect(await comparisonsIn(sourceOf(Buffer.concat([first, second])))).toEqual(COMPARISONS);
  });

  test("loses no member in silence", async () => {
    for (const rest of [second.subarray(0, -3), Buffer.concat([Buffer.alloc(1), second.subarray(1)])])
      expect((await causeOf(Buffer.concat([first, rest]))).cause).toMatch(/damaged or cut short/);
  });

  test("is refused where it grows beyond the limit", async () => {
    const bomb = Buffer.concat([gzipSync("PAR1\x15"), ...Array(80).fill(gzipSync(Buffer.alloc(2 ** 20)))]);
    expect((await causeOf(bomb)).cause).toMatch(/unpacks to more than 67,108,864 bytes/);
  });
});

test.each([
  [Buffer.from("d0cf11e0a1b11ae1", "hex"), "old Excel workbook"],
  [zipSync({ "content.xml": strToU8("<a/>") }), "OpenDocument"],
  [zipSync({ "scores.csv": strToU8(SCORES) }), "ZIP archive"],
  [Buffer.from("fd377a585a0000", "hex"), "xz"],
  [gzipSync(`${"scores.csv".padEnd(257, "\0")}ustar\0`), "tar archive"],
  ['[\n  {"score": 1}\n]', "one object on each line"],
  ["%PDF-1.7", "PDF"],
  [Buffer.from("89504e470d0a1a0a", "hex"), "a picture"],
  ["timestamp,subject,kind,outcome,score,sample_id,reference_subject\n1,A,mated,accept,5,s1,A\n", "a device log"],
])("what is not read is named (%#)", async (content, cause) => {
  expect((await causeOf(content)).cause).toContain(cause);
});

// Gzip and XLSX have checksums, so what is read from them must be what was written.
test.each(["tsv.gz", "xlsx", "jsonl", "parquet", "jsonl.gz"])("damaged %s is read or refused", async (container) => {
  const whole = await packed(container, SCORES);
  expect(await comparisonsIn(sourceOf(whole))).toEqual(COMPARISONS);
  const place = fc.nat(whole.length - 1).map((at) => Math.max(4, at));
  const flipped = fc
    .tuple(place, fc.integer({ min: 1, max: 255 }))
    .map(([at, bits]) => whole.with(at, whole[at] ^ bits));
  const cut = fc
    .tuple(place, place)
    .map(([from, to]) => Buffer.concat([whole.subarray(0, from), whole.subarray(from + to)]));
  let refused = 0;
  const property = fc.asyncProperty(fc.oneof(flipped, cut), async (bytes) => {
    try {
      const read = await comparisonsIn(sourceOf(bytes, `scores.${container}`));
      if (/gz|xlsx/.test(container)) expect(read).toEqual(COMPARISONS);
    } catch (error) {
      if (!isInputError(error)) throw error;
      refused++;
    }
  });
  await fc.assert(property, { seed: 19_795, numRuns: container === "parquet" ? 12 : 50 });
  expect(refused).toBeGreaterThan(0);
});

test("a campaign folder takes every container, but not one table in two", async () => {
  const path = scratchFolder();
  copyFileSync(fixture("clean-campaign/campaign.json"), join(path, "campaign.json"));
  for (const [table, container] of [
    ["crew", "xlsx"],
    ["transactions", "jsonl.gz"],
    ["scores", "tsv.gz"],
  ]) {
    const csv = readFileSync(fixture(`clean-campaign/${table}.csv`), "utf8");
    writeFileSync(join(path, `${table}.${container}`), await packed(container, csv));
  }
  const { campaign, scoreFiles } = await readFolder(path);
  expect([campaign.crew.length, campaign.log.length, (await readScores(scoreFiles[0])).rows]).toEqual([26, 199, 3666]);

  writeFileSync(join(path, "scores.csv"), SCORES);
  expect((await refusalOf(readFolder(path))).problems[0].cause).toMatch(/scores.csv in another form/);
  writeFileSync(join(path, "scores-2.xls"), "");
  expect((await refusalOf(readFolder(path))).problems[0].file).toBe("scores-2.xls");
});
