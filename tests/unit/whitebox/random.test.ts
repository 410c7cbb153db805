import { countBy, range } from "es-toolkit";
import { expect, test } from "vitest";
import { shuffle, streamOf } from "@/lib/whitebox/random";
import { correlation, expectMoments } from "../../support/moments";

test("a path always gives the same stream, and no other path gives it", () => {
  expect(streamOf(1, 2, 3)()).toBe(streamOf(1, 2, 3)());
  const paths = [[1], [1, 0], [1, 0, 0], [1, 23], [12, 3], [1, 2, 3], [1, 3, 2], [2 ** 32 - 1, 1]];
  expect(new Set(paths.map(([seed, ...path]) => streamOf(seed!, ...path)())).size).toBe(paths.length);
});

test.each([0, 1, 2, 3])(
  "neighbours in place %i of a path are uniform and uncorrelated from the first draw",
  (place) => {
    const streams = range(4001).map((step) => streamOf(...([1, 0, 0, 0].with(place, step) as [number])));
    for (let draw = 0; draw < 3; draw++) {
      const values = streams.map((uniform) => uniform());
      expectMoments(values, { mean: 0.5, sd: Math.sqrt(1 / 12) });
      expect(Math.abs(correlation(values.slice(1), values.slice(0, -1)))).toBeLessThan(4 / Math.sqrt(4000));
    }
  },
);

test("a shuffle gives every order as often", () => {
  const uniform = streamOf(5);
  const counts = Object.values(countBy(range(12_000), () => shuffle([1, 2, 3], uniform).join()));
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
