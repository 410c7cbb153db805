import fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, parseDuration, parseShare, writeShare } from "@/lib/formats/quantities";

test.each([
  ["30", 30_000],
  ["1.1 s", 1100],
  ["1,5s", 1500],
  ["800 MS", 800],
  ["2 min", 120_000],
  ["1,500 ms", null],
  ["0.5 ms", null],
  ["-3 s", null],
  ["2 m", null],
])("the duration %s is %s", (text, ms) => expect(parseDuration(text)).toBe(ms));

test.each([
  ["7", 0.07],
  ["0.07 %", 0.0007],
  ["12,5%", 0.125],
  ["0", 0],
  ["%", null],
  ["half", null],
])("the share %s is %s", (text, share) => expect(parseShare(text)).toBe(share));

test("what a field writes, it reads back", () => {
  fc.assert(
    fc.property(fc.nat(3_600_000), fc.nat(10_000), (ms, parts) => {
      expect(parseDuration(formatDuration(ms))).toBe(ms);
      expect(parseShare(writeShare(parts / 10_000))).toBe(parts / 10_000);
    }),
    { seed: 1 },
  );
});
