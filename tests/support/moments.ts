import { mean } from "es-toolkit";
import { expect } from "vitest";

function sdOf(values: number[]) {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

export function correlation(one: number[], other: number[]) {
  return (mean(one.map((value, at) => value * other[at]!)) - mean(one) * mean(other)) / (sdOf(one) * sdOf(other));
}

/** Within four standard errors. */
export function expectMoments(values: number[], expected: { mean: number; sd: number }) {
  const error = expected.sd / Math.sqrt(values.length);
  expect(Math.abs(mean(values) - expected.mean)).toBeLessThan(4 * error);
  expect(Math.abs(sdOf(values) - expected.sd)).toBeLessThan((4 * error) / Math.SQRT2);
}
