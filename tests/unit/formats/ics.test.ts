import fc from "fast-check";
import { expect, test } from "vitest";
import { writeIcs } from "@/lib/formats/ics";
import { readIcs } from "../../support/ics";

const event = {
  id: "one",
  sequence: 3,
  start: new Date("2027-03-28T00:45:00Z"),
  end: new Date("2027-03-28T01:15:00Z"),
  summary: "P001",
  location: "Bench",
  description: "Unit 1",
  cancelled: false,
};

const write = (...events: (typeof event)[]) => writeIcs(events, new Date("2027-01-01T00:00:00Z"));

test("another library reads back every field", () => {
  const events = [event, { ...event, id: "two", cancelled: true }];
  expect(readIcs(write(...events))).toEqual(events);
});

test("any text comes back as text, on lines of at most 75 bytes", () => {
  const pieces = [",", ";", "\n", "\\", "\\n", ":", '"', " ", "a", "指紋", "Лаб", "مختبر", "🖐", "\nEND:VEVENT\n"];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 80 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, text, (summary, location, description) => {
      const given = { ...event, summary, location, description };
      const file = write(given);
      expect(readIcs(Buffer.from(file).toString())).toEqual([given]);
      expect(Math.max(...file.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
    }),
    { seed: 1 },
  );
});

test.each(["\r\n", "\r"])("a line break written as %j cannot start a property", (lineBreak) => {
  const file = write({ ...event, location: `Bench${lineBreak}STATUS:CANCELLED` });
  expect(readIcs(file)).toEqual([{ ...event, location: "Bench\nSTATUS:CANCELLED" }]);
});
