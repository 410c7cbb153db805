import { readdirSync, readFileSync } from "node:fs";
import { mean, median, range } from "es-toolkit";
import { expect, test } from "vitest";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { drawPattern, ridgeAngle } from "@/lib/whitebox/prints/ridge-flow";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { streamOf } from "@/lib/whitebox/random";
import type { Minutia, Template } from "@/lib/whitebox/template";
import { PUBLIC_DATA, publicFile } from "../../support/answers";

const fingers = range(300).map(syntheticPrints(1, 300).impressionsOf);
const templates = fingers.flat();
const apart = (one: Minutia, other: Minutia) => Math.hypot(one.x - other.x, one.y - other.y);

function statisticsOf(all: Template[]) {
  const nearest = all.flatMap(({ minutiae }) =>
    minutiae.map((one) => Math.min(...minutiae.filter((other) => other !== one).map((other) => apart(one, other)))),
  );
  return {
    count: mean(all.map(({ minutiae }) => minutiae.length)),
    spacing: median(nearest),
    endings: mean(all.flatMap(({ minutiae }) => minutiae.map(({ type }) => Number(type === "ending")))),
  };
}

test("a finger depends on its seed and number alone", () => {
  expect(syntheticPrints(1, 8).impressionsOf(7)).toEqual(fingers[7]);
  expect(syntheticPrints(2, 8).impressionsOf(7)).not.toEqual(fingers[7]);
  expect(new Set(templates.map((template) => JSON.stringify(template))).size).toBe(600);
});

test("each fits 416 × 560, and is just what an ISO file holds", () => {
  for (const template of templates) expect(template).toMatchObject({ width: 416, height: 560 });
  for (const template of fingers[0]!) expect(readTemplate(writeTemplate(template, "iso-2005"), "")).toEqual(template);
});

test("prints have 33 to 40 minutiae, a median 21 px apart", () => {
  const { count, spacing } = statisticsOf(templates);
  expect(Math.abs(count - 36.5)).toBeLessThan(3.5);
  expect(Math.abs(spacing - 21)).toBeLessThan(1);
});

test.skipIf(!PUBLIC_DATA)("they resemble FVC2002's optical prints", () => {
  const real = statisticsOf(
    ["DB1_B", "DB2_B"].flatMap((set) =>
      readdirSync(publicFile(`fvc2002-iso2005/${set}`)).map((name) =>
        readTemplate(readFileSync(publicFile(`fvc2002-iso2005/${set}/${name}`)), name),
      ),
    ),
  );
  for (const [name, value] of Object.entries(statisticsOf(templates))) expect(value / real[name]).toBeCloseTo(1, 1);
});

test("two impressions are one master turned, shifted and cropped, with its directions turned alike", () => {
  /** The most minutiae that agree when any one is laid on another, place and direction. */
  function shareAgreeing(one: Template, other: Template) {
    const seenFrom = ({ minutiae }: Template, origin: Minutia) =>
      minutiae.map(({ x, y }) => {
        const [cos, sin, right, up] = [Math.cos(origin.angle), Math.sin(origin.angle), x - origin.x, origin.y - y];
        return [right * cos + up * sin, up * cos - right * sin];
      });
    const middle = Math.floor(one.minutiae.length / 2);
    const counts = one.minutiae.slice(middle - 2, middle + 2).flatMap((origin) => {
      const points = seenFrom(one, origin);
      return other.minutiae.map((twin) => {
        const twins = seenFrom(other, twin);
        return points.filter(([x, y]) => twins.some(([u, v]) => (x! - u!) ** 2 + (y! - v!) ** 2 < 16)).length;
      });
    });
    return Math.max(...counts) / one.minutiae.length;
  }
  const mated = mean(range(20).map((at) => shareAgreeing(fingers[at]![0]!, fingers[at]![1]!)));
  expect(mated).toBeGreaterThan(0.7);
  expect(mated).toBeLessThan(0.95);
  expect(mean(range(20).map((at) => shareAgreeing(fingers[at]![0]!, fingers[at + 1]![1]!)))).toBeLessThan(0.2);
});

test("65 % are loops, 28 % whorls and 7 % arches", () => {
  const uniform = streamOf(3);
  const classes = range(20_000).map(() => {
    const { cores, deltas } = drawPattern(uniform);
    return cores.length === 2 ? "whorl" : Math.abs(deltas[0]!.x) < 60 ? "arch" : "loop";
  });
  for (const [name, share] of Object.entries({ loop: 0.65, whorl: 0.28, arch: 0.07 }))
    expect(Math.abs(mean(classes.map((each) => Number(each === name))) - share)).toBeLessThan(0.015);
});

test("ridges arch over a core, and stand upright between it and its delta", () => {
  const pattern = { cores: [{ x: 0, y: 0 }], deltas: [{ x: 0, y: 100 }] };
  const degrees = (x: number, y: number) => (ridgeAngle(pattern, { x, y }) * 180) / Math.PI;
  expect(degrees(0, -50)).toBeCloseTo(0);
  expect(Math.abs(degrees(0, 50))).toBeCloseTo(90);
  expect(degrees(100, 0)).toBeCloseTo(-22.5);
});
