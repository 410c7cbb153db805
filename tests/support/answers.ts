import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

export const fixture = (...parts: string[]) => join(import.meta.dirname, "../fixtures", ...parts);

/** Other people's files, which are not part of this project. */
export const PUBLIC_DATA = process.env.UPPERBOUND_PUBLIC_DATA;
export const publicFile = (path: string) => join(PUBLIC_DATA!, path);

export interface Check {
  what: string;
  expected: unknown;
  actual: unknown;
  passed: boolean;
}

export function check(what: string, expected: unknown, actual: unknown, allowed = 0): Check {
  const areNumbers = typeof expected === "number" && typeof actual === "number";
  const passed = areNumbers ? Math.abs(actual - expected) <= allowed : isDeepStrictEqual(actual, expected);
  return { what, expected, actual, passed };
}

/** The findings that the independent answers know. */
const COMPARED =
  `gender-balance demographics-missing unknown-subject not-enrolled unlogged-comparison missing-comparisons
  online-offline-mismatch crew-too-small session-gap transaction-cap instance-limit instance-not-allowed attempt-limit
  time-limit same-person-comparison duplicate-rows`.split(/\s+/);

/** Holds results against each value of an `.expected.json`. */
export function checkAnswers(actual, expectedPath: string): Check[] {
  const { findings, ...figures } = JSON.parse(readFileSync(expectedPath, "utf8"));
  const checks = compare(actual, figures, [], 0);
  if (!findings) return checks;
  const found = actual.findings
    .filter(({ code }) => COMPARED.includes(code))
    .map(({ code, subjects }) => ({ code, subjects }))
    .sort((a, b) => (a.code < b.code ? -1 : 1));
  return [...checks, check("findings", findings, found)];
}

function compare(actual, expected, path: string[], noise: number): Check[] {
  if (typeof expected === "object" && expected !== null) {
    const { bootstrapTolerance = noise, ...keys } = expected;
    return Object.keys(keys).flatMap((key) => compare(actual?.[key], keys[key], [...path, key], bootstrapTolerance));
  }
  const allowed = Math.abs(expected) * 1e-6 + (["bootstrap", "upperBound"].includes(path.at(-1)) ? noise : 0);
  return [check(path.join("."), expected, actual, allowed)];
}
