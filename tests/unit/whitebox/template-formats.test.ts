import { readFileSync } from "node:fs";
import { sumBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInputError } from "@/lib/formats/input-error";
import { readTemplate, readViews } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { TEMPLATE_FORMATS } from "@/lib/whitebox/template";
import { PUBLIC_DATA, publicFile } from "../../support/answers";

const RECORDS = [
  ["iso-2005", 256],
  ["iso-2011", 256],
  ["ansi-2004", 180],
] as const;
const SEEDED = { seed: 19794, numRuns: 40 };
const TURN = 2 * Math.PI;

const print = (minutiae) => ({ width: 400, height: 500, resolution: { x: 197, y: 197 }, minutiae });
const at = (x, y, angle = 0) => ({ x, y, angle, type: "ending", quality: 60 });
const prints = (steps) => {
  const angle = fc.nat(steps - 1).map((step) => (step / steps) * TURN);
  const type = fc.constantFrom("ending", "bifurcation", "other");
  const minutia = fc.record({ x: fc.nat(399), y: fc.nat(499), angle, type, quality: fc.nat(100) });
  return fc.array(minutia, { maxLength: 255, size: "max" }).map(print);
};
const TWO = print([at(10, 20), at(30, 120, TURN / 4)]);

function causeOf(bytes) {
  try {
    readViews(Buffer.from(bytes), "a");
  } catch (error) {
    if (isInputError(error)) return error.refusal.problems[0].cause;
    throw error;
  }
  return "read";
}

test.each(RECORDS)("%s gives back what was written", (format, steps) => {
  const holds = (template) => void expect(readTemplate(writeTemplate(template, format), "a")).toEqual(template);
  fc.assert(fc.property(prints(steps), holds), SEEDED);
});

test("xyt counts y from the bottom and points the other way, and comes back but for its height", () => {
  expect(Buffer.from(writeTemplate(TWO, "xyt")).toString()).toBe("10 480 180 60\n30 380 270 60\n");
  const shape = ({ minutiae }) => minutiae.map(({ x, y, angle, quality }) => [x, y - minutiae[0].y, angle, quality]);
  const holds = (template) =>
    void expect(shape(readTemplate(writeTemplate(template, "xyt"), "a.xyt"))).toEqual(shape(template));
  fc.assert(fc.property(prints(360), holds), SEEDED);
});

test.each(TEMPLATE_FORMATS)("in %s, points outside the image keep their distances", (format) => {
  const [one, other] = readTemplate(writeTemplate(print([at(-7, -9), at(450, 600)]), format), "a").minutiae;
  expect([other.x - one.x, other.y - one.y]).toEqual([457, 609]);
  expect(() => writeTemplate(print([at(20_000, 0)]), format)).toThrow("16383 a side");
});

test.each(RECORDS)("%s may be padded, but not cut short or followed by another", (format) => {
  const bytes = writeTemplate(TWO, format);
  expect(readTemplate(Uint8Array.from([...bytes, 0, 0, 0, 0, 0]), "a")).toEqual(TWO);
  for (let length = 0; length < bytes.length; length++) expect(causeOf(bytes.subarray(0, length))).not.toBe("read");
  expect(causeOf([...bytes, ...bytes])).toContain("another record");
});

test.each(RECORDS)("a damaged byte in %s is refused, or leaves the count of minutiae alone", (format) => {
  const whole = writeTemplate(TWO, format);
  const holds = (place, byte) => {
    const bytes = whole.with(place, byte);
    if (causeOf(bytes) === "read") expect(readTemplate(bytes, "a").minutiae).toHaveLength(2);
  };
  fc.assert(fc.property(fc.nat(whole.length - 1), fc.nat(255), holds), { ...SEEDED, numRuns: 1000 });
});

test.each([
  ["\x89PNG\r\n", "a PNG image"],
  ["\x19\x22\x45\x03\x91\x81", "card format"],
  ["1 2 3\n4 5 6 7\n", "the first line has 3"],
  ["1 2 0.5\n", "whole number"],
  ["1 2 3\n".repeat(256), "more than 255"],
  ["1".repeat(2 ** 20 + 1), "1 MiB"],
])("other content is refused with its cause (%#)", (content, cause) => {
  expect(causeOf(Buffer.from(content, "latin1"))).toContain(cause);
});

describe.skipIf(!PUBLIC_DATA)("public samples", () => {
  const sample = (path) => readFileSync(publicFile(`minutiae-formats/${path}`));
  const inSteps = (angle, steps) => Math.round((angle / TURN) * steps);

  test.each([
    ["iso19794p2v2005", 256],
    ["iso19794p2v2011", 256],
    ["ansi378v2004", 180],
  ])("%s has its stated minutiae", (name, steps) => {
    const { fingerprints } = JSON.parse(sample(`fingerprintio-samples/${name}-sample.json`).toString());
    const read = readViews(sample(`fingerprintio-samples/${name}-sample.dat`), name).map(({ template }) =>
      template.minutiae.map(({ type, x, y, angle, quality }) => [
        type.toUpperCase(),
        x,
        y,
        inSteps(angle, steps),
        quality,
      ]),
    );
    expect(read).toEqual(
      fingerprints.map(({ minutiae }) =>
        minutiae.map((m) => [m.type, m.positionX, m.positionY, m.angle % steps, m.quality]),
      ),
    );
  });

  // For each view: finger, count, and the sums of x, y and angle, from a dump with Python's struct.
  test.each([
    ["nist-biomdi/iso2005_Appendix-C2.raw", 256, "7 27 2383 1509 1501; 2 22 2184 2182 1559"],
    ["nist-biomdi/ansi378-2004_Appendix-B2.raw", 180, "7 27 2383 1509 1061; 2 22 2184 2182 1099"],
    ["nist-libbiomeval/fmr.iso2005", 256, "7 27 2383 1509 1517; 2 22 2184 2182 1563"],
    ["nist-libbiomeval/fmr.ansi2004", 180, "7 27 2383 1509 1065; 2 22 2184 2182 1099; 3 28 2529 4399 2646"],
  ])("%s has the views of an independent dump", (path, steps, dump) => {
    const read = readViews(sample(path), path).map(({ position, template: { minutiae } }) =>
      [
        position,
        minutiae.length,
        sumBy(minutiae, ({ x }) => x),
        sumBy(minutiae, ({ y }) => y),
        sumBy(minutiae, ({ angle }) => inSteps(angle, steps)),
      ].join(" "),
    );
    expect(read.join("; ")).toBe(dump);
  });

  test.each([
    ["nist-libbiomeval/fmr.ansi2007", "ANSI 378-2007."],
    ["fingerprintio-samples/ansi378v2009-sample.dat", "ANSI 378-2009."],
    ["fingerprintio-samples/ansi378v2009am1-sample.dat", "Amendment 1."],
  ])("%s is refused by name", (path, name) => expect(causeOf(sample(path))).toContain(name));
});
