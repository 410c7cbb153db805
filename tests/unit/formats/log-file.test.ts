import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { readLogFile } from "@/lib/formats/log-file";
import { mergeLog } from "@/lib/formats/merge-log";
import { refusalOf, sourceOf } from "../../support/files";

const HEADER = "timestamp,subject,kind,outcome";
const read = (text: string, options = {}, context = {}) =>
  readLogFile(
    sourceOf(text, "log.csv"),
    { timeZone: "Europe/Berlin", roster: ["007"], earlier: [], pilotEnd: -Infinity, ...context },
    options,
  );
const at = (...times: string[]) => [HEADER, ...times.map((time) => `"${time}",007,mated,accept`)].join("\n");
const times = async (text: string, options = {}) =>
  (await read(text, options)).map(({ time }) => new Date(time).toISOString());

test.each([
  "2027-03-14T15:09:00+01:00",
  "2027-03-14T14:09:00.000Z",
  "2027-03-14 10:39:00 -0330",
  "2027-03-14 15:09",
  "2027/3/14 15:09:00",
  "14.03.2027 15:09",
  "14/03/27 15:09",
  "3/14/2027, 3:09:00 PM",
  "14 Mar 2027 15:09",
  "March 14, 2027 14:09 UTC",
  "1805033340",
  "1805033340000",
  "46460.63125",
])("%s is one instant", async (time) => {
  expect(await times(at(time))).toEqual(["2027-03-14T14:09:00.000Z"]);
});

test.each([
  "2027-03-14",
  "2027-02-30 10:00",
  "2027-03-14 24:30",
  "2027-03-14 13:00 PM",
  "2027-03-14 10:00 CET",
  "15:09",
  "soon",
  "",
])("%j is refused by line", async (time) => {
  expect((await refusalOf(read(at(time)))).problems).toMatchObject([{ line: 2, column: "timestamp" }]);
});

test("a log as Excel saves it, with other words", async () => {
  const text =
    "Device log;;;;;\r\nResult;Date time;Participant;Type;Finger;Duration (ms)\r\n Success ;14.03.2027 15:09;007;Genuine;Right Index;1.234,5\r\n";
  expect(await read(text)).toMatchObject([
    { subject: "007", kind: "mated", outcome: "accept", instance: "right-index", durationMs: 1234.5, line: 3 },
  ]);
});

describe("an ambiguous log raises a question, and the answer settles it", () => {
  test("03/04/2027, unless another row settles it", async () => {
    const text = at("03/04/2027 12:00");
    expect((await refusalOf(read(text))).question.option).toBe("dateOrder");
    expect(await times(text, { dateOrder: "month-first" })).toEqual(["2027-03-04T11:00:00.000Z"]);
    expect((await times(at("03/04/2027 12:00", "13/04/2027 12:00")))[0]).toBe("2027-04-03T10:00:00.000Z");
  });

  test.each([
    ["2027-03-28 02:30", "2027-03-28T00:30:00.000Z", "2027-03-28T01:30:00.000Z"],
    ["2027-10-31 02:30", "2027-10-31T00:30:00.000Z", "2027-10-31T01:30:00.000Z"],
  ])("%s, at a clock change", async (local, earlier, later) => {
    expect((await refusalOf(read(at(local)))).question.option).toBe("clockChange");
    expect([
      ...(await times(at(local), { clockChange: "earlier" })),
      ...(await times(at(local), { clockChange: "later" })),
    ]).toEqual([earlier, later]);
  });

  test("ids that restart at each visit, within a file or across files", async () => {
    const visit = (day: number, attempt: number) => `2027-03-0${day} 10:0${attempt},007,mated,reject,1,${attempt}\n`;
    const [header, monday, tuesday] = [`${HEADER},transaction,attempt\n`, visit(1, 1) + visit(1, 2), visit(2, 1)];
    expect((await refusalOf(read(header + monday + tuesday))).question.option).toBe("transactionIds");
    expect(
      (await refusalOf(read(header + tuesday, {}, { earlier: await read(header + monday) }))).question.option,
    ).toBe("transactionIds");
    const [a, b, c] = (await read(header + monday + tuesday, { transactionIds: "per-visit" })).map(
      ({ transaction }) => transaction,
    );
    expect([a === b, a === c]).toEqual([true, false]);
    expect((await refusalOf(read(header + monday + tuesday, { transactionIds: "unique" }))).problems).toMatchObject([
      { line: 4, cause: expect.stringContaining("another timestamp on line 2") },
    ]);
  });

  test.each([";", ","])("durations such as 1.200, between %j", async (delimiter) => {
    const text = `${HEADER},duration_ms\n2027-03-14 15:09,007,mated,accept,1.200`.replaceAll(",", delimiter);
    expect((await refusalOf(read(text))).question.option).toBe("decimal");
    expect((await read(text, { decimal: "comma" }))[0].durationMs).toBe(1200);
  });

  test("codes that lost their leading zeros", async () => {
    const text = at("2027-03-14 15:09").replace("007", "7");
    expect((await refusalOf(read(text))).question.option).toBe("codes");
    expect([
      (await read(text, { codes: "loose" }))[0].subject,
      (await read(text, { codes: "exact" }))[0].subject,
    ]).toEqual(["007", "7"]);
  });
});

test("without ids, overlapping exports count once, and two rows in one minute count twice", async () => {
  const [ten, eleven] = ["2027-03-14 10:00", "2027-03-14 11:00"];
  const earlier = await read(at(ten, ten));
  const { attempts, duplicates } = mergeLog([...earlier, ...(await read(at(ten, ten, eleven), {}, { earlier }))]);
  expect([attempts.length, duplicates.length]).toEqual([3, 2]);
});

test.each([
  ["instance", "right-index", "", "blank here and named on line 2"],
  ["reference_subject", "007", "008", "its own reference"],
])("a rejection cannot hide behind its %s", async (column, accepted, rejected, cause) => {
  const text = `${HEADER},${column}\n2027-03-14 15:09,007,mated,accept,${accepted}\n2027-03-15 15:09,007,mated,reject,${rejected}`;
  expect((await refusalOf(read(text))).problems).toMatchObject([{ line: 3, cause: expect.stringContaining(cause) }]);
});

test("of rows with one time and no id, the rejections come first in any order of rows", async () => {
  for (const outcomes of [
    ["accept", "reject"],
    ["reject", "accept"],
  ]) {
    const rows = await read([HEADER, ...outcomes.map((outcome) => `2027-03-14 15:09,007,mated,${outcome}`)].join("\n"));
    expect(rows.find(({ transaction }) => transaction.endsWith("#2")).outcome).toBe("accept");
  }
});

test("a damaged log is read or refused, and never crashes", async () => {
  const clean = `${HEADER},transaction,attempt,duration_ms\n2027-03-14T15:09:00+01:00,007,mated,accept,1,1,700\n14/03/2027 15:10,007,enrol,fta,1,1,9\n`;
  const edit = fc.tuple(fc.nat(170), fc.nat(3), fc.constantFrom("", '"', ",", "\n", "-", "9", "0", ":", " ", "Z"));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
      const outcome = await read(
        edits.reduce((now, [from, cut, put]) => now.slice(0, from) + put + now.slice(from + cut), clean),
      ).catch((error) => error);
      if (isInputError(outcome)) return;
      if (outcome instanceof Error) throw outcome;
      for (const { time } of outcome) expect(time).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 400 },
  );
});
