import { expect } from "vitest";
import { type Check, checkAnswers } from "./answers";

export function expectPassed(checks: Check[]) {
  expect(checks).not.toEqual([]);
  expect(checks.filter(({ passed }) => !passed)).toEqual([]);
}

export const expectAnswers = (actual, expectedPath: string) => expectPassed(checkAnswers(actual, expectedPath));
