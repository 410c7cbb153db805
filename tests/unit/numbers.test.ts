import { expect, test } from "vitest";
import { formatAgainst, formatCount, formatPercent, parseRate } from "@/lib/formats/numbers";

test.each(["0.0001", "1e-4", "0.01%", " 0.01 % ", "0,01 %", "1:10000", "1:10,000", "1 : 10 000", "1/10000"])(
  "%j is 0.0001",
  (text) => {
    expect(parseRate(text)).toBe(0.0001);
  },
);

test.each(["", "0", "1", "5", "100%", "-0.1", "1:1", "1:0", "2:10", "1:10.000", "0x0.1", "NaN", "%"])(
  "%j is no rate",
  (text) => {
    expect(parseRate(text)).toBeNull();
  },
);

test("figures are written without exponents or false equalities", () => {
  expect([1 / 266_772, 0.5, 1, 0, 1e-9].map((rate) => formatPercent(rate).slice(0, -2))).toEqual([
    "0.000375",
    "50",
    "100",
    "0",
    "0.0000001",
  ]);
  expect(formatAgainst(3 / 29_890, 0.0001)).toBe("0.01004\u00a0%");
  expect(formatCount(1_234_567)).toBe("1,234,567");
});
