import { expect, test } from "vitest";
import { fieldChanges } from "@/lib/services/audit/field-changes";

const lines = (before, after) =>
  fieldChanges({ before, after }, "Asia/Tokyo").map(({ field, from, to }) => [field, from, to]);

test("an edit gives only what differs, in the words of the forms", () => {
  const before = { threshold: 50, seed: 1, offlineOnly: true, toe: { sdk: "" }, instances: ["left"] };
  const after = { threshold: 0, seed: 1, offlineOnly: false, toe: { sdk: "2.1" }, instances: ["left", "right"] };
  expect(lines(before, after)).toEqual([
    ["Threshold", "50", "0"],
    ["Offline scores alone", "yes", "no"],
    ["Instances of each person", "left", "left, right"],
    ["SDK version", "not set", "2.1"],
  ]);
});

test("a new or a removed record gives what is filled in, with times on the campaign's clock", () => {
  const record = { startsAt: "2027-03-01T20:00:00.000Z", note: "", events: [], age: null };
  expect(lines(null, record)).toEqual([["Start", null, "2027-03-02 05:00:00"]]);
  expect(lines(record, null)).toEqual([["Start", "2027-03-02 05:00:00", null]]);
});

test("a list of records is compared field by field", () => {
  const events = [{ kind: "cleaned" }, { kind: "retired" }];
  expect(lines({ events: events.slice(0, 1) }, { events })).toEqual([["Events 2 › Kind", "not set", "retired"]]);
});
