import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

export const fixture = (...parts: string[]) => join(import.meta.dirname, "../fixtures", ...parts);

/** Other people's files, which are not part of this project. */
export const PUBLIC_DATA = process.env.UPPERBOUND_PUBLIC_DATA;
export const publicFile = (path: string) => join(PUBLIC_DATA!, path);

/** The findings that the independent answers know. */
const COMPARED =
  `gender-balance demographics-missing unknown-subject not-enrolled unlogged-comparison missing-comparisons
  online-offline-mismatch crew-too-small session-gap transaction-cap instance-limit instance-not-allowed attempt-limit
  time-limit same-person-comparison duplicate-rows`.split(/\s+/);

export function expectAnswers(actual, expectedPath: string) {
  const { findings, ...figures } = JSON.parse(readFileSync(expectedPath, "utf8"));
  compare(actual, figures, "", 0);
  if (!findings) return;
  const found = actual.findings.filter(({ code }) => COMPARED.includes(code));
  expect(found.map(({ code, subjects }) => ({ code, subjects })).sort((a, b) => (a.code < b.code ? -1 : 1))).toEqual(
    findings,
  );
}

function compare(actual, expected, path: string, noise: number) {
  if (typeof expected === "number") {
    const allowed = Math.abs(expected) * 1e-6 + (/\.(bootstrap|upperBound)$/.test(path) ? noise : 0);
    expect(actual, path).toBeTypeOf("number");
    expect(Math.abs(actual - expected), `${path} is ${actual}, not ${expected}`).toBeLessThanOrEqual(allowed);
  } else if (typeof expected === "object" && expected !== null) {
    const { bootstrapTolerance = noise, ...keys } = expected;
    for (const key in keys) compare(actual?.[key], keys[key], `${path}.${key}`, bootstrapTolerance);
  } else expect(actual, path).toBe(expected);
}
