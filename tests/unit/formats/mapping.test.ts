import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { blankTemplate } from "@/lib/formats/blank-template";
import { readLogFile, writeLogFile } from "@/lib/formats/log-file";
import { mappingSchema } from "@/lib/formats/mapping";
import { nameSplitter } from "@/lib/formats/name-pattern";
import { readSubjectTable } from "@/lib/formats/subject-table";
import { readCrewFile } from "@/lib/protocol/crew-file";
import { readScores } from "@/lib/scores/read-scores";
import { packed } from "../../support/containers";
import { refusalOf, sourceOf } from "../../support/files";
import { comparisonsIn, logIn } from "../../support/reading";

const read = (text, options = {}) => comparisonsIn(sourceOf(text), options);

describe("a vendor's log", () => {
  const LOG = "t,who,pos,rc,took,time\n1803888000500,007,R2,0x00,0.75,x\n1803888060000,007,R2,0x0A,1.234,x\n";
  const mapping = {
    columns: { t: "timestamp", who: "subject", pos: "instance", rc: "outcome", took: "duration_ms" },
    constants: { kind: "mated" },
    values: { outcome: { "0x00": "accept", "0x0a": "reject" }, instance: { R2: "right-index" } },
    units: { timestamp: "ms", duration_ms: "s" },
  };

  test.each(["tsv", "xlsx", "jsonl"])("is read by its mapping from %s", async (container) => {
    const common = { subject: "007", instance: "right-index", kind: "mated" };
    expect(await logIn(sourceOf(await packed(container, LOG)), { mapping })).toMatchObject([
      { ...common, time: Date.UTC(2027, 2, 1, 8, 0, 0, 500), outcome: "accept", durationMs: 750 },
      { ...common, time: Date.UTC(2027, 2, 1, 8, 1), outcome: "reject", durationMs: 1234 },
    ]);
  });

  test.each([
    [{ units: { timestamp: "s" } }, "not a time in this century"],
    [{ columns: { ...mapping.columns, gone: "device" } }, 'device from "gone", and the file has no such column'],
    [{ columns: { ...mapping.columns, time: "kind" } }, "a constant for kind, and the file a column"],
    [{ columns: { ...mapping.columns, time: "subject" } }, "two columns for subject"],
    [{ columns: { ...mapping.columns, time: "devise" } }, '"devise", which is not one of'],
    [{ constants: { outcome: "accept" } }, "cannot give it a constant"],
    [{ columns: { ...mapping.columns, took: null }, constants: { kind: "mated", duration_ms: "1" } }, "a constant"],
    [{ constants: { kind: "mate" } }, "a constant of the mapping"],
  ])("is refused under a mapping that does not fit (%#)", async (change, cause) => {
    const { problems } = await refusalOf(logIn(sourceOf(LOG), { mapping: { ...mapping, ...change } }));
    expect(problems[0].cause).toContain(cause);
  });

  test("asks whether 1,200 microseconds are 1200", async () => {
    const source = sourceOf('timestamp,subject,kind,outcome,duration_ms\n2027-03-01 08:00,A,mated,ok,"1,200"');
    const options = { mapping: { units: { duration_ms: "us" } } };
    expect((await refusalOf(logIn(source, options))).question.option).toBe("decimal");
    expect(await logIn(source, { ...options, decimal: "point" })).toMatchObject([{ durationMs: 1.2 }]);
  });
});

describe("a refusal has what it takes to map", () => {
  test("an unknown header below a title", async () => {
    const text = "Export of run 3\n\nVorlage;Probe;Wert;Wert;\nA;A;0,5;1;x\nB;A;0,25;2;y\n";
    const { unmapped } = await refusalOf(read(text));
    expect(unmapped).toEqual({
      kind: "scores",
      columns: ["Vorlage", "Probe", "Wert", "Wert (2)", "5"],
      samples: [
        ["A", "A", "0,5", "1", "x"],
        ["B", "A", "0,25", "2", "y"],
      ],
      guess: { columns: { Vorlage: null, Probe: "probe_subject", Wert: null, "Wert (2)": null, 5: null } },
      unknownValues: {},
    });
    const columns = { ...unmapped.guess.columns, 5: "reference_subject", "Wert (2)": "score" };
    expect(await read(text, { mapping: { columns } })).toEqual(["x A 1", "y A 2"]);
  });

  test("a file with no header", async () => {
    const text = "A,B,0.5\n#7,A,0.25\n";
    const { guess, samples } = (await refusalOf(read(text))).unmapped;
    expect([guess.headerless, samples.length]).toEqual([true, 2]);
    const columns = { 1: "probe_subject", 2: "reference_subject", 3: "score" };
    expect(await read(text, { mapping: { ...guess, columns } })).toEqual(["B A 0.5", "A #7 0.25"]);
  });

  test("every unknown word of every column at once", async () => {
    const text = "timestamp,subject,kind,outcome\n2027-03-01 08:00,A,V,0x00\n2027-03-01 08:01,A,E,0x01\n";
    const { unmapped } = await refusalOf(logIn(sourceOf(text)));
    expect(unmapped.unknownValues).toEqual({ kind: ["V", "E"], outcome: ["0x00", "0x01"] });
  });

  test("text that a database can store", async () => {
    const { unmapped } = await refusalOf(read(String.raw`{"a\u0000":"\ud83d","b":"\\u0000 😀"}`));
    expect([unmapped.columns, unmapped.samples]).toEqual([["a\ufffd", "b"], [["\ufffd", "\\u0000 😀"]]]);
  });

  test("decisions in a vendor's words", async () => {
    const text = "reference,probe,decision\nA,A,HIT\nB,A,MISS\n";
    expect((await refusalOf(read(text))).unmapped.unknownValues).toEqual({ decision: ["HIT", "MISS"] });
    expect(await read(text, { mapping: { values: { decision: { HIT: "accept", MISS: "reject" } } } })).toEqual([
      "A A 1",
      "B A 0",
    ]);
  });

  test.each([
    "Nr,Wer,Alter,Post\nP1,Li Wu,41,li@example.org\nP2,Zoë,29,+44 20 7946 0000\n",
    "P1,Li Wu,41,li@example.org\nP2,Zoë,29,+44 20 7946 0000\n",
    "Li Wu,female\nZoë,female\n",
    "participant,name,years\nLi Wu,Zoë,41\n",
  ])("a crew file, without its names (%#)", async (text) => {
    const refusal = await refusalOf(readCrewFile(sourceOf(text)));
    expect(refusal.unmapped.samples[0]).toContain("Xx Xx");
    expect(JSON.stringify(refusal)).not.toMatch(/Wu|Zoë|example|7946/);
  });
});

describe("NIST's logs", () => {
  const FRTE =
    "enrollTempl verifTempl simScore returnCode\n007_R_1.t 007_R_2.t 91.5 0\n7_R_1.t 007_R_2.t 3 0\n7_R_1.t 7_R_2.t -1 8\n";
  const MINEX =
    "VerificationName\tEnrollmentName\tRV\tSimilarity\n007_R_2.t\t007_R_1.t\t0\t91.500000\n007_R_2.t\t7_R_1.t\t0\t3.000000\n7_R_2.t\t7_R_1.t\t2\t99.000000\n";
  const SUBJECTS = "template,subject,finger\n007_R_1,007,R\n007_R_2.t,007,R\n7_R_1,7,R\n7_R_2,7,R\n";
  const ANSWER = ["007/r 007/r 91.5", "7/r 007/r 3", "7/r 7/r NaN"];

  test.each(["tsv", "xlsx", "jsonl", "parquet"])(
    "never count a template against itself unasked, in %s",
    async (container) => {
      const source = sourceOf(await packed(container, "enrollTempl,verifTempl,simScore\nA_1,A_2,20\nA_1,A_1,99\n"));
      const options = { namePattern: "{subject}_{*}" };
      expect((await refusalOf(comparisonsIn(source, options))).question.option).toBe("sameName");
      expect(await comparisonsIn(source, { ...options, sameName: "different" })).toHaveLength(2);
    },
  );

  test.each([FRTE, MINEX])("take subjects from a pattern or a table, and a code for a failure (%#)", async (text) => {
    expect((await refusalOf(read(text))).problems[0].cause).toMatch(/--subjects.*--name-pattern/);
    expect(await read(text, { namePattern: "{subject}_{instance}_{*}.t" })).toEqual(ANSWER);
    expect(await read(text, { subjects: await readSubjectTable(sourceOf(SUBJECTS)) })).toEqual(ANSWER);
  });

  test("name a template that nobody owns, or two people do", async () => {
    const problem = async (options) => (await refusalOf(read(FRTE, options))).problems[0];
    const subjects = await readSubjectTable(sourceOf(SUBJECTS));
    expect(await problem({ namePattern: "0{subject}_{*}" })).toMatchObject({
      line: 3,
      column: "enrollTempl",
      value: "7_R_1.t",
    });
    expect(await problem({ subjects: subjects.slice(0, -1) })).toMatchObject({ line: 4, column: "verifTempl" });
    expect((await problem({ subjects: [...subjects, { template: "7_R_2", subject: "8" }] })).cause).toMatch(
      /two owners/,
    );
  });

  test("another layout's return code means nothing until it is mapped", async () => {
    const text = "reference,probe,score,return_code\nB,A,3,1\n";
    expect(await read(text)).toEqual(["B A 3"]);
    expect(await read(text, { mapping: { columns: { return_code: "return_code" } } })).toEqual(["B A NaN"]);
  });
});

test.each([
  ["{subject}_{instance}_{*}.iso", "C:\\run\\007_R2_a_b.iso", { subject: "007", instance: "R2" }],
  ["{*}/{subject}/t{transaction}.(1)", "probe/P.1/t4.(1)", { subject: "P.1", transaction: "4" }],
  ["{subject}_{*}.iso", "_1.iso", undefined],
  ["{subject}_{*}.iso", "007_1.isox", undefined],
  ["a{subject}a", "a", undefined],
])("the pattern %s takes %s apart", (pattern, name, parts) => {
  expect(nameSplitter(pattern)(name)).toEqual(parts);
});

test.each(["{*}_{instance}", "{subject}{instance}", "{subject}_{finger}", "{subject}_{subject}"])(
  "%s is no pattern",
  (pattern) => {
    expect(mappingSchema.safeParse({ patterns: { template: pattern } }).success).toBe(false);
  },
);

test("a large mapped file gives the same through gzip and the parallel reader", async () => {
  const rows = Array.from(
    { length: 40_000 },
    (_, at) => `enrolled-templates/P${at % 20}_a.iso,probes/P${at % 7}_${at % 140}.iso,${at}`,
  );
  const mapping = {
    columns: { x: "reference_template", y: "probe_template", z: "score" },
    patterns: { reference_template: "{subject}_{*}", probe_template: "{subject}_{*}" },
  };
  const bytes = gzipSync(`x,y,z\n${rows.join("\n")}\n`, { level: 0 });
  const expected = rows.map((_, at) => `P${at % 20} P${at % 7} ${at}`);
  expect((await read(bytes, { mapping })).sort()).toEqual(expected.sort());
});

test("a blank template is read once its needed columns are filled", async () => {
  const filled = (kind, row) => {
    const header = blankTemplate(kind);
    return sourceOf(
      header +
        header
          .trim()
          .split(",")
          .map((name) => row[name] ?? "")
          .join(),
    );
  };
  const crew = await readCrewFile(filled("crew", { subject: "A", age: 30, gender: "male" }));
  expect(crew.rows).toMatchObject([{ member: { subject: "A", age: 30 } }]);
  const attempt = { subject: "A", kind: "mated", outcome: "accept" };
  expect(await logIn(filled("log", { timestamp: "2027-03-01 08:00", ...attempt }))).toMatchObject([attempt]);
  expect((await readScores(filled("scores", { reference_subject: "A", probe_subject: "B", score: 1 }))).rows).toBe(1);
});

test.each(["journe\u0301e.csv", `${"x".repeat(220)}.csv`])(
  "a log reads back the same from an export, whatever its name (%#)",
  async (name) => {
    const context = { timeZone: "UTC", roster: [], earlier: [], pilotEnd: 0 };
    const rows = await readLogFile(
      { ...sourceOf("time,subject,kind,outcome\n2027-03-01 08:00,A,enrol,ok\n"), name },
      context,
    );
    expect(await readLogFile(sourceOf(writeLogFile(rows)), context)).toEqual(rows);
  },
);
