import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { describe, expect, test } from "vitest";
import { bootstrapRates } from "@/lib/stats/bootstrap";
import { bootstrapBound, bootstrapDistribution } from "@/lib/stats/bootstrap-summary";
import { sumOf } from "@/lib/stats/count-distribution";
import { drawBinomial } from "@/lib/stats/draw-binomial";
import { seededUniform } from "@/lib/stats/random";

/** The method word for word, on rows: people, then each one's pairs, then each pair's transactions. */
function literalBootstrap(people: number[][][], replicates: number) {
  const uniform = seededUniform(99);
  const resample = <Item>(items: Item[]) => items.map(() => items[Math.floor(uniform() * items.length)]);
  return Float64Array.from({ length: replicates }, () => {
    let [errors, trials] = [0, 0];
    for (const person of resample(people)) {
      for (const pair of resample(person)) {
        for (const wrong of resample(pair)) [errors, trials] = [errors + wrong, trials + 1];
      }
    }
    return errors / trials;
  }).sort();
}

function kindsOf(pairs: number[][]) {
  const keys = pairs.map((pair) => `${pair.filter(Boolean).length}/${pair.length}`);
  return [...new Set(keys)].map((key) => {
    const [errors, trials] = key.split("/").map(Number);
    return { errors, trials, count: keys.filter((own) => own === key).length };
  });
}

/** The two-sample Kolmogorov–Smirnov statistic, for samples of one size. */
function largestGap(a: Float64Array, b: Float64Array) {
  let [i, j, gap] = [0, 0, 0];
  while (i < a.length && j < b.length) {
    const value = Math.min(a[i], b[j]);
    while (a[i] === value) i++;
    while (b[j] === value) j++;
    gap = Math.max(gap, Math.abs(i - j) / a.length);
  }
  return gap;
}

describe("the fast bootstrap has the distribution of the literal one", () => {
  const uniform = seededUniform(7);
  const many = <Item>(length: number, make: (at: number) => Item) => Array.from({ length }, (_, at) => make(at));
  const upTo = (most: number) => 1 + Math.floor(uniform() * most);
  const pair = (trials: number, rate: number) => many(trials, () => Number(uniform() < rate));
  test.each([
    ["FAR, uneven and clustered", many(12, (at) => many(upTo(11), () => pair(upTo(5), at < 2 ? 0.5 : 0.03)))],
    ["FAR, many errors", many(8, () => many(40, () => pair(3, 0.3)))],
    ["FAR, most people alike", many(60, (at) => many(6, (other) => [Number(at < 4 && other === 0), 0]))],
    ["FAR, each person's pairs of one size", many(30, (at) => many(upTo(3) * 4, () => pair(1 + (at % 3), at / 60)))],
    ["FAR, one person too varied for a table", many(4, (at) => many(4, (other) => pair(70, at ? 0.1 : other % 2)))],
    ["FRR", many(40, (at) => [pair(upTo(5), at % 10 ? 0.05 : 0.8)])],
  ])("%s", (_, people) => {
    const replicates = 8000;
    const gap = largestGap(bootstrapRates(people.map(kindsOf), replicates, 1), literalBootstrap(people, replicates));
    // The critical value at a significance of 0.1 %.
    expect(gap).toBeLessThan(1.95 * Math.sqrt(2 / replicates));
  });
});

test.each([
  [1, 0.3],
  [20, 0.1],
  [2449, 0.0004],
  [20, 0.5],
  [100, 0.11],
  [5000, 0.22],
  [40_000, 0.5],
  [60, 0.93],
  [3e8, 1e-7],
])("Binomial(%d, %d) draws follow the exact distribution", (n, p) => {
  const uniform = seededUniform(n);
  const size = 100_000;
  const seen = new Map<number, number>();
  for (let draw = 0; draw < size; draw++) {
    const k = drawBinomial(uniform, n, p);
    seen.set(k, (seen.get(k) ?? 0) + 1);
  }
  let [logMass, difference, gap] = [n * Math.log1p(-p), 0, 0];
  for (let k = 0; k <= Math.min(n, 40_000); k++) {
    difference += Math.exp(logMass) - (seen.get(k) ?? 0) / size;
    gap = Math.max(gap, Math.abs(difference));
    logMass += Math.log(((n - k) / (k + 1)) * (p / (1 - p)));
  }
  expect(gap).toBeLessThan(1.95 / Math.sqrt(size));
});

test("a table of sums has the binomial's masses", () => {
  const { first, masses } = sumOf(1001, { first: 2, masses: Float64Array.of(0.7, 0.3) });
  let below = 0;
  masses.forEach((mass, at) => expect((below += mass)).toBeCloseTo(binomialCdf(first + at - 2002, 1001, 0.3), 11));
  expect(below).toBeCloseTo(1, 11);
});

test("the bound is the ⌈cB⌉-th smallest replicate", () => {
  const ranks = Float64Array.from({ length: 5000 }, (_, at) => at + 1);
  expect([0.95, 0.68, 0.55, 0.9501].map((confidence) => bootstrapBound(ranks, confidence))).toEqual([
    4750, 3400, 2750, 4751,
  ]);
});

test("the histogram holds every replicate in the bin that spans it", () => {
  const rates = bootstrapRates(
    [[{ errors: 30, trials: 200, count: 1 }], [{ errors: 3, trials: 90, count: 1 }]],
    1000,
    1,
  );
  const { histogram } = bootstrapDistribution(rates, 290);
  expect(histogram.length).toBeLessThanOrEqual(40);
  for (const { from, to, count } of histogram)
    expect(rates.filter((rate) => rate >= from && rate < to)).toHaveLength(count);
  expect(histogram.reduce((total, { count }) => total + count, 0)).toBe(1000);
});

// Not a check of the method: a report must recompute to the same figures in every later release.
test("the seeded stream never changes", () => {
  const people = Array.from({ length: 30 }, (_, at) => [
    { errors: 0, trials: 5, count: 200 - at },
    { errors: 1 + (at % 3), trials: 5 - (at % 2), count: 1 + at },
  ]);
  const rates = bootstrapRates(people, 1000, 19795);
  expect([rates[0], rates[949], rates[999]]).toMatchInlineSnapshot(`
    [
      0.01982775886240737,
      0.03986355427730587,
      0.05068815038603558,
    ]
  `);
});
