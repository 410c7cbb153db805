import fc from "fast-check";
import { expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { readDeviceLog, readLogFile, writeLogFile } from "@/lib/formats/log-file";
import { refusalOf, sourceOf } from "../../support/files";

const CONTEXT = {
  timeZone: "Europe/Berlin",
  modality: "fingerprint",
  roster: [],
  units: ["D1", "D2"],
  hasSessions: true,
  years: [2027],
  earlier: [],
  pilotEnd: -Infinity,
};
const read = (text, options = {}, context = {}) =>
  readDeviceLog(sourceOf(text, "logcat.txt"), { ...CONTEXT, ...context }, { device: "D1", ...options });

const decided = (state, latency = 250, modality: number | string = 1, confirm = false) =>
  `Authenticated! Modality: ${modality}, User: 0, IsCrypto: false, Client: 1, RequireConfirmation: ${confirm}, State: ${state}, Latency: ${latency}, Lux: 12.0`;
const during = (name, action, rest, modality = 1) =>
  `${name}! Modality: ${modality}, User: 0, IsCrypto: false, Action: ${action}, Client: 1, ${rest}`;
const touched = (info, action = 2, modality = 1) =>
  during("Acquired", action, `AcquiredInfo: ${info}, VendorCode: 0`, modality);
const failed = (error, action = 2) => during("Error", action, `Error: ${error}, VendorCode: 0, Latency: 900`);
const at = (seconds: string, message: string, tag = "BiometricLogger") =>
  `2027-03-01 09:00:${seconds}  1500  1720 V ${tag}: ${message}\n`;
const NINE = Date.parse("2027-03-01T08:00:00Z");
const brief = ({ rows }) => rows.map(({ time, kind, outcome, durationMs }) => [time - NINE, kind, outcome, durationMs]);

test.each([
  "03-01 09:00:01.250  1500  1720 V BiometricLogger: ",
  "03-01 09:00:01.250 V/BiometricLogger( 1500): ",
  "2027-03-01 09:00:01.250999 V/BiometricStats( 1000: 1500): ",
  "2027-03-01 03:00:01.250 -0500  1000  1500  1720 V Biometrics/LoggableMonitor: ",
  "03-01 08:00:01.250 +0000  1500  1720 V BiometricLogger: ",
  "         1803888001.250999  1500  1720 V BiometricLogger: ",
])("%s starts at the line's time less its latency", async (prefix) => {
  const log = await read(`--------- beginning of system\r\n${prefix}${decided(3)}\r\n`, { year: "2027" });
  expect(brief(log)).toEqual([[1000, "comparison", "accept", 250]]);
  expect(log.rows[0]).toMatchObject({ device: "D1", subject: "", line: 2 });
});

test("each line is an attempt, or is counted as skipped", async () => {
  const lines = [
    at("00.000", `Enrolled! Modality: 1, User: 0, Client: 0, Latency: 9000, Lux: 3.0, Success: false`),
    at("00.001", failed(3, 1)),
    at("00.500", touched(1, 1)),
    at("01.000", touched(7)),
    at("01.200", touched(1)),
    at("03.000", touched(7)),
    at("03.100", touched(2)),
    at("03.300", decided("rejected", 300, "fingerprint")),
    at("04.000", decided(1, 100, 4)),
    at("05.000", decided(3), "Keyguard"),
    at("06.000", decided(2, -1, 1, true)),
    at("07.000", decided(3, 1000, 1, true)),
    at("08.000", failed(5)),
    at("10.000", failed(3)),
    at("11.000", decided("pending confirmation")),
    at("12.000", decided("confirmed")),
  ];
  const log = await read([...lines, ...lines.slice(10)].join(""));
  expect(brief(log)).toEqual([
    [-9000, "enrol", "reject", 9000],
    [1000, "comparison", "fta", 200],
    [3000, "comparison", "reject", 300],
    [6000, "comparison", "accept", null],
    [9100, "comparison", "fta", 900],
    [10_750, "comparison", "accept", 250],
    [11_750, "comparison", "accept", 250],
  ]);
  expect(log.skipped).toEqual({ "of other tags": 1, repeated: 6, "of other modalities": 1, "that end no attempt": 7 });
  const face = await read(at("01.000", touched(3, 2, 4)) + at("04.000", decided(1, 100, 4)), {}, { modality: "face" });
  expect(brief(face)).toEqual([[3900, "comparison", "reject", 100]]);
});

test.each([
  [at("01.000", "Authentication latency: 250"), /gives no outcome/],
  [at("01.000", "Authenticated! Modality: fingerprint, latency: 250"), /gives no outcome/],
  [at("01.000", "Enroll latency: 250"), /gives no outcome/],
  [at("01.000", decided(0)), /state is not a known one/],
  [at("01.000", decided(1)).slice(0, 130), /gives no outcome/],
  [`V/BiometricLogger( 1500): ${decided(1)}`, /no date and time/],
  [`[ 03-01 09:00:01.250  1500: 1720 V/BiometricLogger ]\n${decided(1)}`, /no date and time/],
  [`  5321.250  1500  1720 V BiometricLogger: ${decided(1)}`, /no date and time/],
])("%s is refused, since skipping it could hide a rejection", async (text, cause) => {
  const { problems } = await refusalOf(read(at("00.000", decided(3)) + text));
  expect(problems).toMatchObject([{ line: 2, cause: expect.stringMatching(cause) }]);
});

test("the year, the unit and the encoding are asked for, and the year turns with the months", async () => {
  const text = ["12-31 23:59", "01-01 00:01", "12-31 23:58"]
    .map((time) => `${time}:00.000 1 1 V BiometricLogger: ${decided(3, 0)}\n`)
    .join("");
  const asked = async (content, options) => (await refusalOf(read(content, options))).question;
  expect(await asked(text, {})).toMatchObject({ option: "year", choices: [{ value: "2026" }, { value: "2027" }] });
  expect(await asked(text, { year: "2026", device: undefined })).toMatchObject({ option: "device" });
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  expect(await asked(wide, {})).toMatchObject({ option: "encoding" });
  const { rows } = await read(wide, { year: "2026", encoding: "utf-16le" });
  expect(rows.map(({ time }) => new Date(time).toISOString().slice(0, 16))).toEqual([
    "2026-12-31T22:58",
    "2026-12-31T22:59",
    "2026-12-31T23:01",
  ]);
});

test("a table may lack ids only where sessions can give them, and its rows survive an export", async () => {
  const table = "time,result\n2027-03-01 09:00,fail\n2027-03-01 09:00,fail\n2027-03-01 09:00,ok\n";
  expect((await refusalOf(read(table, {}, { hasSessions: false }))).problems[0].cause).toMatch(/no column for subject/);
  const rows = [...(await read(table)).rows, ...(await read(at("01.000", decided(1)))).rows];
  expect(rows.map(({ attempt }) => attempt)).toEqual([1, 2, 1, 1]);
  const context = { ...CONTEXT, hasSessions: false };
  expect(await readLogFile(sourceOf(writeLogFile(rows)), context, { unnamedRows: "wait" })).toEqual(rows);
});

test("a damaged log is read or refused, and never crashes", async () => {
  const text = at("00.000", touched(7)) + at("01.000", decided(1)) + at("02.000", failed(3));
  const damage = fc.tuple(fc.nat(text.length), fc.nat(20), fc.string({ maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(damage, async ([from, length, put]) => {
      const outcome = await read(text.slice(0, from) + put + text.slice(from + length)).catch((error) => error);
      expect(isInputError(outcome) || outcome.rows.every(({ time }) => Number.isFinite(time))).toBe(true);
    }),
    { seed: 6, numRuns: 100 },
  );
});
