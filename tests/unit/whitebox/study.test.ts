import { countBy, range, sum, uniq } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededUniform } from "@/lib/stats/random";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { batchOf } from "@/lib/whitebox/study/batch";
import { combine } from "@/lib/whitebox/study/combine";
import { fingerprintOf } from "@/lib/whitebox/study/fingerprint";
import { intervalNote } from "@/lib/whitebox/study/notes";
import { accuracyPairs } from "@/lib/whitebox/study/pairing";
import { recipesOf } from "@/lib/whitebox/study/recipes";
import { reduceShard } from "@/lib/whitebox/study/reduce-shard";
import { studyResultsSchema } from "@/lib/whitebox/study/results";
import { runShard } from "@/lib/whitebox/study/run-shard";
import { comparisonsOf, shardsOf } from "@/lib/whitebox/study/shards";
import { PAPER, QUICK } from "@/lib/whitebox/study/sizes";
import { impostorsToKeep, tarInterval } from "@/lib/whitebox/study/tar-interval";
import { ONE_LEVEL, studyWith } from "../../support/study";

/** Scores each pair by what it is, and passes the shards' results through JSON as a restart would. */
function resultsOf(study, scoreOf) {
  const results = shardsOf(study.design).map((shard) => {
    const scores = Float64Array.from(recipesOf(study, shard), ([reference, probe]) => scoreOf(reference, probe));
    return JSON.parse(JSON.stringify(reduceShard(shard, scores)));
  });
  return studyResultsSchema.parse(combine(study, [{ matcher: { id: "m", name: "M", notes: [] }, results }]));
}

const [TEMPLATE] = syntheticPrints(1, 1).impressionsOf(0);
const printsWith = (counts: number[]) => ({
  name: "The lab's set",
  synthetic: false,
  fingers: counts.length,
  impressionsOf: (finger) => Array(counts[finger]).fill(TEMPLATE),
});

describe("uncertainty", () => {
  // Variances of 100 and 900 on a scale from −50 to 150: u = √500 / 200. The means are 50 and 40.
  const POSITION = [
    [40, 60, 40, 60],
    [10, 70, 70, 10],
  ];
  function byHand(reference, probe) {
    if (probe.condition.name === "position") return POSITION[reference.impression][probe.draw - 1];
    if (probe.condition.name !== "unperturbed") return [20, 80][reference.impression];
    return probe.impression === reference.impression ? [150, 100][reference.impression] : -50;
  }
  const uncertainty = { templates: 2, draws: 4 };

  test("u, the mean score and its drop match a case worked by hand", () => {
    const [matcher] = resultsOf(studyWith({ uncertainty, accuracy: null }), byHand).matchers;
    expect(matcher.bounds).toEqual({ low: -50, high: 150 });
    const [position, missing] = matcher.uncertainty;
    expect(position).toEqual({ kind: "position", u: expect.closeTo(0.11180339887, 10), meanScore: 0.475, drop: 0.4 });
    // Templates that differ from each other add nothing to u.
    expect(missing).toEqual({ kind: "missing", u: 0, meanScore: 0.5, drop: 0.375 });
  });

  test("u is the same whether or not the other experiment ran, and whatever that met", () => {
    const scoreOf = (reference, probe) =>
      reference.finger + probe.finger > 0 || (probe.draw === 0 && probe.condition.name !== "unperturbed")
        ? 1000 * (reference.finger - probe.finger)
        : byHand(reference, probe);
    const [alone, both] = [{ accuracy: null }, {}].map(
      (changes) => resultsOf(studyWith({ uncertainty, ...changes }), scoreOf).matchers[0],
    );
    expect(both.uncertainty).toEqual(alone.uncertainty);
    expect(sum(both.accuracy.distributions.combined.impostor)).toBe(20);
  });

  test("every template counts once across shards", () => {
    const study = studyWith({ uncertainty: { templates: 301, draws: 2 }, accuracy: null });
    expect(shardsOf(study.design).length).toBeGreaterThan(2);
    // Template k scores 0 and 2k, so its variance is k², and Σk² = n(n + 1)(2n + 1) / 6.
    const scoreOf = ({ finger, impression }, { draw }) => (draw === 2 ? 2 * (impression * 151 + finger + 1) : 0);
    const { u } = resultsOf(study, scoreOf).matchers[0].uncertainty[4];
    expect(u).toBeCloseTo(Math.sqrt((302 * 603) / 6) / 602, 12);
  });

  test("a constant matcher gets 0, accepts nobody, and is said to be constant", () => {
    const [matcher] = resultsOf(studyWith({ uncertainty: { templates: 3, draws: 3 } }), () => 0.1).matchers;
    expect(matcher.uncertainty.flatMap(({ u, meanScore, drop }) => [u, meanScore, drop])).toEqual(Array(15).fill(0));
    expect(matcher.accuracy.unperturbed).toMatchObject({ tar: 0, far: 0, threshold: null });
    expect(matcher.notes.join()).toContain("same score");
  });

  test("a marker of failure is no score", () => {
    expect(() => resultsOf(studyWith(), () => -3.4028235e38)).toThrow("marks a failed comparison");
  });
});

describe("accuracy", () => {
  test.each([
    ["tied", Math.round, 0.002],
    ["continuous", (score) => score, 0.002],
    ["too few", (score) => score, 0.0001],
  ])("with %s scores, every point is what trying each threshold gives", (_, shape, far) => {
    const study = studyWith({ uncertainty: null, accuracy: { genuine: 100, impostor: 2500, far } });
    expect(shardsOf(study.design).length).toBeGreaterThan(8);
    const uniform = seededUniform(5);
    const seen = {};
    const { accuracy, bounds } = resultsOf(study, (reference, probe) => {
      const kind = reference.finger === probe.finger ? "genuine" : "impostor";
      const score = shape(-5 * Math.log(uniform()) + (kind === "genuine" ? 25 : 0));
      (seen[probe.condition.name] ??= { genuine: [], impostor: [] })[kind].push(score);
      return score;
    }).matchers[0];

    const points = accuracy.curves.map(({ kind, points }) => [`${kind} 1`, points[0]]);
    for (const [name, point] of [["unperturbed", accuracy.unperturbed], ...points]) {
      const { genuine, impostor } = seen[name];
      const passing = (scores, threshold) => scores.filter((score) => score >= threshold).length;
      const threshold = [...genuine, ...impostor]
        .sort((a, b) => b - a)
        .slice(0, 300)
        .findLast((each) => passing(impostor, each) / 2500 <= far);
      expect(point).toMatchObject({
        threshold: threshold ?? null,
        tar: passing(genuine, threshold) / 100,
        far: passing(impostor, threshold) / 2500,
      });
      expect(point.tarInterval.low).toBeLessThanOrEqual(point.tar);
      expect(point.tarInterval.high).toBeGreaterThanOrEqual(point.tar);
    }

    const binOf = (score) => Math.min(49, Math.floor((50 * (score - bounds.low)) / (bounds.high - bounds.low)));
    for (const kind of ["genuine", "impostor"]) {
      const expected = countBy(seen.combined[kind], binOf);
      const gaps = accuracy.distributions.combined[kind].map((count, bin) => Math.abs(count - (expected[bin] ?? 0)));
      expect(sum(gaps)).toBeLessThanOrEqual(kind === "genuine" || shape === Math.round ? 0 : 25);
    }
  });

  test("the interval holds the true TAR 95 times in 100, where the threshold rests on five errors", () => {
    // Impostors are exponential, so the true threshold is ln 100, and genuine scores are uniform from 0 to 10.
    const size = { genuine: 400, impostor: 500, far: 0.01 };
    const truth = 1 - Math.log(100) / 10;
    const uniform = seededUniform(9);
    const draws = (count, draw) => Float64Array.from({ length: count }, draw).sort();
    const intervals = range(200).map(() => {
      const highest = draws(500, () => -Math.log(uniform())).reverse();
      const genuine = draws(400, () => 10 * uniform());
      return tarInterval(genuine, highest.subarray(0, impostorsToKeep(size)), size, 400);
    });
    expect(intervals.filter(({ low, high }) => low <= truth && truth <= high).length).toBeGreaterThanOrEqual(190);
    expect(sum(intervals.map(({ low, high }) => high - low)) / 200).toBeLessThan(0.35);
  });

  test("with a certain threshold it is Clopper–Pearson's, on fingers where they give several pairs", () => {
    const size = { genuine: 100, impostor: 50_000, far: 0.001 };
    const highest = new Float64Array(impostorsToKeep(size));
    const genuine = Float64Array.from(range(100), (at) => (at < 20 ? 0 : 1));
    const near = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
    // From scipy.stats.binomtest, for 80 of 100 and 8 of 10.
    expect(tarInterval(genuine, highest, size, 100)).toEqual(near(0.708157, 0.873344));
    expect(tarInterval(genuine, highest, size, 10)).toEqual(near(0.443905, 0.974789));
  });
});

test("where the scores cannot bound the threshold, the interval is Clopper–Pearson's at the one found, and says so", () => {
  const size = { ...QUICK.accuracy, genuine: 100 };
  expect(size).toMatchObject({ impostor: 10_000, far: 0.0001 });
  // One false accept is allowed, so 80 genuine scores pass the second highest, and none passes the highest.
  const highest = Float64Array.of(9, 5, 0, 0);
  const genuine = Float64Array.from(range(100), (at) => (at < 20 ? 5 : 6));
  expect(tarInterval(genuine, highest, size, 100)).toEqual({
    low: expect.closeTo(0.708157, 4),
    high: expect.closeTo(0.873344, 4),
  });
  // scipy.stats.beta.ppf(0.975, 2, 9999) is 0.000557.
  expect(intervalNote(size)).toMatch(/true FAR may be 0\.056\s%.*for the threshold as found/);
  expect(intervalNote(PAPER.accuracy)).toMatch(/5 false accepts.*takes in/);
});

describe("pairs and shards", () => {
  test("any prints give as many pairs as the fitted design says, and none twice", () => {
    const counts = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 8 });
    const wanted = fc.record({ genuine: fc.integer({ min: 2, max: 60 }), impostor: fc.integer({ min: 2, max: 400 }) });
    fc.assert(
      fc.property(counts, wanted, (counts, wanted) => {
        const { design, prints } = studyWith({ accuracy: { ...wanted, far: 0.1 } }, printsWith(counts));
        if (!design.accuracy) return;
        const lists = accuracyPairs(prints, design.accuracy);
        for (const kind of ["genuine", "impostor"]) {
          const pairs = lists[kind](0, Infinity);
          const keys = pairs.map((pair) => pair.map(({ finger, impression }) => `${finger}/${impression}`).sort());
          expect(uniq(keys.map(String))).toHaveLength(design.accuracy[kind]);
          expect(keys.some(([one, other]) => one === other)).toBe(false);
          expect(pairs.every(([one, other]) => (one.finger === other.finger) === (kind === "genuine"))).toBe(true);
          expect(pairs.flat().every(({ finger, impression }) => impression < counts[finger])).toBe(true);
        }
      }),
      { seed: 1 },
    );
  });

  test("the paper's size has its counts, and every finger meets 25 others on each side", () => {
    const { design, prints } = studyWith(PAPER);
    expect(comparisonsOf(design)).toBe(10_000 * 502 + 43 * 52_000);
    const pairs = accuracyPairs(prints, design.accuracy).impostor(0, Infinity);
    for (const side of [0, 1]) {
      expect(uniq(Object.values(countBy(pairs, (pair) => pair[side].finger)))).toEqual([25]);
      expect(uniq(pairs.map((pair) => pair[side].impression))).toEqual([side]);
    }
    expect(shardsOf(PAPER).every(({ comparisons }) => comparisons >= 10_000 && comparisons <= 30_000)).toBe(true);
    expect(shardsOf(QUICK).length).toBeGreaterThan(30);
  });

  test("each draw differs, and depends on the seed but not on the size or the other levels", () => {
    const templatesOf = (changes) => {
      const study = studyWith(changes);
      return batchOf(study, shardsOf(study.design)[0]).templates.map((template) => JSON.stringify(template));
    };
    const few = templatesOf({});
    expect(uniq(few)).toHaveLength(4 * (1 + 5 * 2));
    const more = templatesOf({ uncertainty: { templates: 6, draws: 3 }, levels: QUICK.levels });
    expect(few.filter((template) => !more.includes(template))).toEqual([]);
    expect(templatesOf({ seed: 2 }).filter((template) => few.includes(template))).toEqual([]);
  });

  test("the fingerprint follows design, prints and model, and not the order of keys", () => {
    const study = studyWith();
    const reordered = Object.fromEntries(Object.entries(study.design).reverse());
    expect(fingerprintOf({ ...study, design: reordered })).toBe(fingerprintOf(study));
    const others = [
      studyWith({ seed: 2 }),
      studyWith({ levels: { ...ONE_LEVEL, missing: [0.81] } }),
      { ...study, model: { ...study.model, mean: study.model.mean.with(0, [0, 0]) } },
      { ...study, prints: printsWith([2, 2]) },
      { ...study, prints: printsWith([2, 3]) },
    ];
    expect(uniq([study, ...others].map(fingerprintOf))).toHaveLength(6);
  });
});

test("a command that scores mated pairs below the others is refused, with the setting that it needs", async () => {
  const study = studyWith({ uncertainty: { templates: 10, draws: 2 } });
  const run = (shard, mated, distance) => {
    const scores = recipesOf(study, shard).map(([reference, probe]) => (reference.finger === probe.finger ? mated : 0));
    const spec = { label: { name: "Mine" }, command: { distance } };
    return runShard(study, shard, spec, { score: async () => Float64Array.from(scores) });
  };
  for (const shard of shardsOf(study.design)) {
    await expect(run(shard, -2, false)).rejects.toThrow('"scores": "distance"');
    await expect(run(shard, -2, true)).rejects.toThrow('"scores": "similarity"');
    await expect(run(shard, 2, false)).resolves.toMatchObject({ low: 0, high: 2 });
  }
});

describe("what the results say", () => {
  const notesOf = (...given) => resultsOf(studyWith(...given), () => 1).notes.join("\n");

  test("a small set is used up, and its limits are told", () => {
    const prints = printsWith([4, 3, 1]);
    // References 2 + 2 + 1 and probes 2 + 1 make 15 pairs, of which 4 + 2 are mated.
    expect(studyWith(PAPER, prints).design).toMatchObject({
      uncertainty: { templates: 8 },
      accuracy: { genuine: 6, impostor: 9 },
    });
    const notes = notesOf(PAPER, prints);
    for (const text of ["8 templates, 6 genuine pairs, 9 impostor pairs", "cannot resolve a FAR", "2 fingers", "swap"])
      expect(notes).toContain(text);
    // ln 0.025 / ln 0.9999 = 36,886.95.
    expect(notes).toContain("36,887 impostor scores");
    expect(notes).not.toContain("synthetic");
  });

  test("single impressions give uncertainty only", () => {
    expect(notesOf({}, printsWith([1, 1, 1]))).toContain("accuracy cannot be measured");
    expect(() => studyWith({ uncertainty: null }, printsWith([1, 1, 1]))).toThrow("3 fingers, 0 with a second");
    expect(() => studyWith({ uncertainty: null }, printsWith([8]))).toThrow("two impostor pairs");
  });

  test("changed tables are told, and the swapped level only while it is in use", () => {
    const notes = notesOf({ realistic: { ...QUICK.realistic, distortion: 1 } });
    for (const text of ["synthetic", "simulated skin", "Table 1", "levels differ"]) expect(notes).toContain(text);
    expect(notes).not.toContain("swap");
  });
});
