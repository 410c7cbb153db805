import { mean, range } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { bearing, RADIAN } from "@/lib/whitebox/matchers/built-in/angles";
import { builtInMatcher } from "@/lib/whitebox/matchers/built-in/built-in-matcher";
import { perturb } from "@/lib/whitebox/perturb/perturb";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { shuffle, streamOf } from "@/lib/whitebox/random";
import { PUBLIC_DATA } from "../../support/answers";
import { eerOf, FVC_SETS, fvcSet } from "../../support/fingerprint-sets";

const FINGERS = 12;
const prints = syntheticPrints(5, FINGERS);
const references = range(FINGERS).map((finger) => prints.impressionsOf(finger)[0]);
const probes = range(FINGERS).map((finger) => prints.impressionsOf(finger)[1]);
const fixed = (amount) => ({ mean: amount, sd: 0 });
const perturbed = (perturbation) =>
  probes.map((probe, finger) => perturb(probe, perturbation, ourModel(), streamOf(7, finger)));
const noisy = perturbed({ shift: fixed(4), turn: fixed(0.13), missing: fixed(0.2), spurious: fixed(0.5) });
const changed = (templates, change) => templates.map((one) => ({ ...one, minutiae: one.minutiae.map(change) }));

/** Each of the first against the one so many places on in the second. */
async function scores(first, second, offset = 0) {
  const pairs = first.map((_, at) => [at, first.length + ((at + offset) % second.length)]);
  return [...(await builtInMatcher.score({ templates: [...first, ...second], pairs }))];
}

const nonMated = async (first, second) =>
  (await Promise.all([1, 2, 3].map((offset) => scores(first, second, offset)))).flat();

async function expectNearlyAsBefore(templates) {
  const before = await scores(references, noisy);
  const ratios = (await scores(references, templates)).map((score, at) => score / before[at]);
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
}

test("the quick bearing is within a quarter of a degree all round", () => {
  for (const degrees of range(0, 360, 1)) {
    const angle = (degrees * Math.PI) / 180;
    const error = bearing(37 * Math.cos(angle), 37 * Math.sin(angle)) / RADIAN - angle;
    expect(Math.cos(error)).toBeGreaterThan(Math.cos(Math.PI / 720));
  }
});

describe("a score is the same", () => {
  test.each([0, 0.4, Math.PI / 2, 3, 5])("after a shift and a turn of %f radians", async (turn) => {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    await expectNearlyAsBefore(
      changed(noisy, ({ x, y, angle, ...rest }) => ({
        ...rest,
        x: 9000 + cos * x + sin * y,
        y: 5000 - sin * x + cos * y,
        angle: (angle + turn) % (2 * Math.PI),
      })),
    );
  });

  test("at another resolution, and at one that is not stated", async () => {
    const finer = changed(noisy, (minutia) => ({ ...minutia, x: minutia.x * 2, y: minutia.y * 3 }));
    await expectNearlyAsBefore(finer.map((one) => ({ ...one, resolution: { x: 394, y: 591 } })));
    await expectNearlyAsBefore(noisy.map((one) => ({ ...one, resolution: { x: 0, y: 0 } })));
  });

  test("with the two swapped, even if they have as many minutiae", async () => {
    const moved = perturbed({ shift: fixed(6) });
    expect(await scores(noisy, references)).toEqual(await scores(references, noisy));
    expect(await scores(moved, probes)).toEqual(await scores(probes, moved));
  });

  test("whatever the order of the minutiae, and their qualities", async () => {
    const shuffled = changed(noisy, (minutia) => ({ ...minutia, quality: 0 }));
    for (const { minutiae } of shuffled) shuffle(minutiae, streamOf(3));
    expect(await scores(references, shuffled)).toEqual(await scores(references, noisy));
  });

  test("alone and anywhere in a batch", async () => {
    const templates = [...references.slice(0, 3), ...noisy.slice(0, 3), perturbed({ spurious: "max" })[0]];
    const all = templates.flatMap((_, one) => templates.map((_, other) => [one, other]));
    const pairs = shuffle(all, streamOf(4));
    const together = await builtInMatcher.score({ templates, pairs });
    for (const at of range(pairs.length).reverse())
      expect(await scores([templates[pairs[at][0]]], [templates[pairs[at][1]]])).toEqual([together[at]]);
  });
});

describe("every mated pair beats every non-mated one", () => {
  const topHalf = (one) => ({
    ...one,
    minutiae: one.minutiae.toSorted((a, b) => a.y - b.y).slice(0, one.minutiae.length / 2),
  });
  const uniform = streamOf(6);
  test.each([
    ["with realistic noise", noisy],
    ["with minutiae moved 10 px", perturbed({ shift: fixed(10), turn: { upTo: 0.17 } })],
    ["with 40 % missing", perturbed({ missing: fixed(0.4) })],
    ["with 255 minutiae", perturbed({ spurious: "max" })],
    ["with the skin distorted", perturbed({ distortion: 0.66 })],
    ["with half the finger", probes.map(topHalf)],
    ["with no types", changed(noisy, (minutia) => ({ ...minutia, type: "other" }))],
    ["with random types", changed(noisy, (one) => ({ ...one, type: uniform() < 0.5 ? "ending" : "bifurcation" }))],
  ])("%s", async (_, templates) => {
    expect(Math.min(...(await scores(references, templates)))).toBeGreaterThan(
      Math.max(...(await nonMated(references, templates))),
    );
  });
});

test("scores fall as minutiae move further, and as more go missing", async () => {
  for (const levels of [
    [0, 5, 10, 20].map((pixels) => ({ shift: fixed(pixels) })),
    [0, 0.3, 0.6, 0.9].map((share) => ({ missing: fixed(share) })),
  ]) {
    const means = await Promise.all(levels.map(async (level) => mean(await scores(references, perturbed(level)))));
    for (const at of [1, 2, 3]) expect(means[at]).toBeLessThan(means[at - 1]);
  }
});

test("filling a probe with spurious minutiae gains an impostor nothing", async () => {
  const full = await nonMated(references, perturbed({ spurious: "max" }));
  expect(Math.max(...full)).toBeLessThan(Math.max(...(await nonMated(references, probes))));
});

test("any template gets a finite score, from none to a heap of 255 on one point", async () => {
  const template = fc
    .record({
      count: fc.constantFrom(0, 1, 2, 3, 40, 255),
      width: fc.constantFrom(1, 3, 400, 16383),
      height: fc.constantFrom(1, 400, 16383),
      resolution: fc.constantFrom(1, 197, 65535),
      turn: fc.constantFrom(0, 2 * Math.PI),
    })
    .map(({ count, width, height, resolution, turn }) => {
      const uniform = streamOf(count, width, height);
      const minutiae = range(count).map(() => {
        const [x, y] = [width, height].map((size) => Math.floor(uniform() * size));
        return { x, y, angle: uniform() * turn, type: "ending", quality: 0 };
      });
      return { width, height, resolution: { x: resolution, y: resolution }, minutiae };
    });
  const templates = fc.sample(template, { seed: 1, numRuns: 50 });
  const all = await Promise.all([scores(templates, templates), scores(templates, templates, 1)]);
  all.push(await scores(templates, references));
  expect(all.flat().filter((score) => !Number.isFinite(score) || score < 0)).toEqual([]);
});

test("a long batch stops when it is cancelled", async () => {
  const controller = new AbortController();
  const pairs = new Array(1e6).fill([0, 1]);
  const scoring = builtInMatcher.score({ templates: references, pairs }, controller.signal);
  setTimeout(() => controller.abort(new Error("Cancelled")), 20);
  await expect(scoring).rejects.toThrow("Cancelled");
});

test.skipIf(!PUBLIC_DATA)("the mean EER on FVC2002 is under SourceAFIS's 3.4 %", async () => {
  const rates = [];
  for (const set of FVC_SETS.map(fvcSet)) rates.push(eerOf(await builtInMatcher.score(set), set.mated));
  expect(mean(rates)).toBeLessThan(0.034);
});
