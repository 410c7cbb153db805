import { readFileSync } from "node:fs";
import { DrizzleQueryError } from "drizzle-orm";
import { attempt } from "es-toolkit";
import { expect, test } from "vitest";
import { InputError } from "@/lib/formats/input-error";
import { describeError, OperatorError } from "@/lib/platform/describe-error";
import { passingFault } from "@/lib/platform/faults";

const coded = (code: string, more = {}) => Object.assign(new Error("Marker"), { code, ...more });
const inQuery = (cause: Error) => new DrizzleQueryError("insert", ["Marker"], cause);

test.each([
  ["a parser", attempt(() => JSON.parse("Marker"))[0]],
  ["the file system", attempt(() => readFileSync("/no/Marker.csv"))[0]],
  ["a query", inQuery(coded("23505", { detail: "Key (name)=(Marker) exists" }))],
  ["a message that looks like a stack", new Error("first\n    at Marker (Marker.js:1:1)")],
])("an error of %s is logged by its place, without its words", (_, error) => {
  const logged = JSON.stringify(describeError(error));
  expect(logged).toContain("logged-errors.test.ts");
  expect(logged).not.toContain("Marker");
});

test("nor is a thrown text logged, or a message that was changed afterwards", () => {
  const changed = new Error("first\n    at Marker (Marker.js:1:1)");
  void changed.stack;
  changed.message = "other";
  expect(JSON.stringify(["Marker", changed].map(describeError))).not.toContain("Marker");
});

test("a message for the operator is logged", () => {
  expect(describeError(new OperatorError("Restore the key"))).toMatchObject([{ message: "Restore the key" }]);
});

test.each([
  [inQuery(coded("53100")), 507, "Nothing was changed"],
  [new Error('IO Error: Could not write file "a": No space left on device'), 507, "Nothing was changed"],
  [inQuery(coded("57P01")), 503, "Nothing was changed"],
  [coded("ECONNREFUSED", { syscall: "connect" }), 503, "Nothing was changed"],
  // Only a commit fails so, and it may have gone through.
  [coded("CONNECTION_CLOSED"), 503, "whole or not at all"],
])("passing fault %# says whether anything was saved", (error, status, saved) => {
  expect(passingFault(error)).toMatchObject({ status, message: expect.stringContaining(saved) });
});

test.each([coded("ECONNRESET"), inQuery(coded("23505")), new InputError("IO Error: No space left on device"), null])(
  "error %# does not pass by itself",
  (error) => expect(passingFault(error)).toBeUndefined(),
);
