import { describe, expect, test, vi } from "vitest";
import { forEachDataRow } from "@/lib/formats/data-rows";
import { analyse } from "@/lib/protocol/analyse";
import { readScores } from "@/lib/scores/read-scores";
import { TableWriter } from "@/lib/scores/table-writer";
import { refusalOf, sourceOf } from "../../support/files";
import { crossComparison, settings } from "../../support/scores";

vi.mock("@/lib/formats/data-rows", { spy: true });

const scoreOf = (probe: number, reference: number, transaction: number) =>
  ((probe * 7919 + reference * 104_729 + transaction * 31) % 5100) / 100 + (probe === reference ? 45 : 0);
const code = (subject: string) => (subject.endsWith("3") ? `Jürgen-long-subject-code-${subject}` : subject);
const rows = [...crossComparison(110, 5, scoreOf)];
const CSV = [
  "reference_subject,reference_instance,probe_subject,probe_instance,transaction,score",
  ...rows.map(
    (row) => `${code(row.reference)},right-index,${code(row.probe)},Right Index,${row.transaction},${row.score}`,
  ),
  "",
].join("\n");
const extra = (...scores: string[]) =>
  scores.map((score, at) => `P1,right-index,P2,right-index,x${at},${score}\n`).join("");

async function read(text: string, options = {}, name?: string) {
  vi.mocked(forEachDataRow).mockClear();
  const analysis = analyse([await readScores(sourceOf(text, name), options)], settings());
  return { analysis, parallel: vi.mocked(forEachDataRow).mock.calls.length === 0 };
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
      ),
    ],
    [
      "bob's columns",
      true,
      rows.map((row) => `${row.reference} ${row.probe} some/long/label/of/a/sample ${row.score}`).join("\n"),
    ],
    ["a row of empty cells", false, `${CSV},,,,,\n`],
    ["a comment", false, `${CSV}# the end\n`],
  ])("%s", async (_, parallel, text) => {
    const fast = await read(text);
    // Naming an encoding takes the row-by-row reader.
    expect(fast.analysis).toEqual((await read(text, { encoding: "utf-8" })).analysis);
    expect(fast.analysis.rows.read).toBeGreaterThanOrEqual(60_500);
    expect(fast.parallel).toBe(parallel);
  });

  test("mixed line ends lose no row", async () => {
    const { analysis } = await read(CSV + extra("1", "2", "3").replace("\n", "\r\n").replace("2\n", "2\r"));
    expect(analysis.rows.read).toBe(60_503);
  });

  test("a name that looks like a pattern is one file", async () => {
    expect(await read(CSV, {}, "run [1] it's *.csv.gz")).toMatchObject({
      parallel: true,
      analysis: { rows: { read: 60_500 } },
    });
  });

  test.each(["6_0", "+-50", "nan(1)", "0x3c", "60f", "6 0", "1e", "60,5", "60,,5", "true", '"60"x'])(
    "%s is refused by line",
    async (score) => {
      expect((await refusalOf(read(CSV + extra(score)))).problems).toMatchObject([{ line: 60_502 }]);
    },
  );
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
