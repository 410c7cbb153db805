import { mean, range, sortBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { levelPerturbations, levelTexts, realisticPerturbation } from "@/lib/whitebox/perturb/amounts";
import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { perturb } from "@/lib/whitebox/perturb/perturb";
import { type Perturbation, PERTURBATION_KINDS } from "@/lib/whitebox/perturb/perturbation";
import { quantise } from "@/lib/whitebox/perturb/quantise";
import { streamOf } from "@/lib/whitebox/random";
import type { Minutia, Template } from "@/lib/whitebox/template";
import { correlation, expectMoments } from "../../support/moments";

const templateOf = (minutiae: Minutia[], side = 1000): Template => ({
  width: side,
  height: side,
  resolution: { x: 197, y: 197 },
  minutiae,
});
/** 100 minutiae that point right, each known by its quality, on a lattice from 275 to 725. */
const lattice = templateOf(
  range(100).map((quality) => ({
    x: 275 + 50 * (quality % 10),
    y: 275 + 50 * Math.floor(quality / 10),
    angle: 0,
    type: "ending",
    quality,
  })),
);

function draws(count: number, perturbation: Perturbation, template = lattice, model = ourModel()) {
  const uniform = streamOf(8, count);
  return range(count).map(() => perturb(template, perturbation, model, uniform));
}
const realistic = (kind) => realisticPerturbation(kind, PAPER_REALISTIC);
const moveOf = ({ x, y, angle, quality }: Minutia) => {
  const [dx, dy] = [x - lattice.minutiae[quality]!.x, y - lattice.minutiae[quality]!.y];
  return { dx, dy, length: Math.hypot(dx, dy), turn: angle > Math.PI ? angle - 2 * Math.PI : angle };
};
const movesOf = (copies: Template[]) => copies.flatMap(({ minutiae }) => minutiae.map(moveOf));
const isOriginal = (minutia: Minutia) => moveOf(minutia).length === 0 && minutia.angle === 0;

// The moments of the folded and clipped normals are scipy.stats's.
const TURN_SIZE = { mean: 0.131874, sd: 0.067455 };
const MISSING = { mean: 0.209971, sd: 0.103725 };
const SPURIOUS = { mean: 0.533262, sd: 0.328891 };

describe("measured on the rounded templates, Table 1 holds for", () => {
  test("position", () => {
    const moves = movesOf(draws(300, realistic("position")));
    expectMoments(
      moves.map(({ length }) => length),
      { mean: 4.048, sd: 0.688 },
    );
    const each = { mean: 0, sd: Math.hypot(4.048, 0.688) / Math.SQRT2 };
    for (const axis of ["dx", "dy"] as const)
      expectMoments(
        moves.map((move) => move[axis]),
        each,
      );
    const turns = moves.map(({ turn }) => turn);
    expectMoments(turns.map(Math.abs), TURN_SIZE);
    expectMoments(turns, { mean: 0, sd: Math.hypot(0.13, 0.071) });
  });

  test("missing minutiae, of which any is as likely", () => {
    const copies = draws(4000, realistic("missing"));
    expectMoments(
      copies.map(({ minutiae }) => 1 - minutiae.length / 100),
      MISSING,
    );
    const kept = copies.flatMap(({ minutiae }) => minutiae);
    expect(kept.every(isOriginal)).toBe(true);
    expect(mean(kept.map(({ quality }) => quality))).toBeCloseTo(49.5, 0);
  });

  test("spurious minutiae, which lie anywhere on the print and look like the others", () => {
    const copies = draws(3000, realistic("spurious"));
    expectMoments(
      copies.map(({ minutiae }) => minutiae.length / 100 - 1),
      SPURIOUS,
    );
    expect(copies.every(({ minutiae }) => minutiae.filter(isOriginal).length === 100)).toBe(true);
    const added = copies.slice(0, 300).flatMap(({ minutiae }) => minutiae.filter((one) => !isOriginal(one)));
    const of = (key) => added.map((minutia) => minutia[key]);
    for (const axis of ["x", "y"]) expectMoments(of(axis), { mean: 500, sd: 50 * Math.sqrt(99 / 12) });
    expectMoments(of("angle"), { mean: (Math.PI * 255) / 256, sd: Math.PI / Math.sqrt(3) });
    expectMoments(of("quality"), { mean: 49.5, sd: Math.sqrt(9999 / 12) });
  });

  test("the three combined, with both shares taken of the original count", () => {
    const copies = draws(3000, realistic("combined"));
    expectMoments(
      copies.map(({ minutiae }) => minutiae.length / 100),
      { mean: 1 - MISSING.mean + SPURIOUS.mean, sd: Math.hypot(MISSING.sd, SPURIOUS.sd) },
    );
    // A spurious minutia seldom lands beside the one whose quality it took.
    const moved = movesOf(copies.slice(0, 300)).filter(({ length, turn }) => length < 8 && Math.abs(turn) < 0.5);
    expect(moved.length / 30_000).toBeCloseTo(1 - MISSING.mean, 1);
    expect(mean(moved.map(({ length }) => length))).toBeCloseTo(4.048, 1);
  });

  test("distortion, whose two coefficients are independent", () => {
    // One deviation slides all four nodes 40 px right, or 30 px down. The third component is not drawn from.
    const slide = (pixels: number, x: number, y: number) => ({
      eigenvalue: 4 * pixels ** 2,
      eigenvector: range(4).map(() => [x / 2, y / 2]),
    });
    const model = {
      ...ourModel(),
      grid: { columns: 2, rows: 2, spacing: 100 },
      mean: range(4).map(() => [7, -3]),
      components: [slide(40, 1, 0), slide(30, 0, 1), slide(30, 1, 0)],
    } as DistortionModel;
    const moves = movesOf(draws(8000, realistic("distortion"), templateOf(lattice.minutiae.slice(0, 1)), model));
    const [first, second] = [moves.map(({ dx }) => (dx - 7) / 40), moves.map(({ dy }) => (dy + 3) / 30)];
    for (const coefficients of [first, second]) expectMoments(coefficients, { mean: 0, sd: 0.66 });
    expect(Math.abs(correlation(first, second))).toBeLessThan(0.045);
  });
});

describe("Table 2", () => {
  const atLevels = (kind, count = 1) => levelPerturbations(kind, PAPER_LEVELS).map((level) => draws(count, level));
  const counts = (kind) => atLevels(kind).map(([copy]) => copy!.minutiae.length);

  test("moves by 5 to 40 px, and turns up to as many degrees either way", () => {
    atLevels("position", 30).forEach((copies, index) => {
      const amount = 5 * (index + 1);
      const moves = movesOf(copies);
      expect(mean(moves.map(({ length }) => length))).toBeCloseTo(amount, 1);
      expect(moves.every(({ length }) => Math.abs(length - amount) < 0.72)).toBe(true);
      const degrees = moves.map(({ turn }) => (turn * 180) / Math.PI);
      expectMoments(degrees, { mean: 0, sd: amount / Math.sqrt(3) });
      expect(Math.max(...degrees.map(Math.abs))).toBeLessThan(amount + 180 / 256);
    });
  });

  test("removes and adds its shares, up to 255 minutiae", () => {
    expect(counts("missing")).toEqual([80, 60, 40, 20, 15, 10, 5, 1]);
    expect(counts("spurious")).toEqual([150, 200, 250, 255, 255, 255, 255, 255]);
    expect(counts("combined")).toEqual([130, 160, 190, 220, 255, 255, 255, 255]);
  });

  test("keeps a share on average where it is not a whole number of minutiae", () => {
    const copies = draws(4000, { missing: { mean: 0.99, sd: 0 } }, templateOf(lattice.minutiae.slice(0, 30)));
    expect(mean(copies.map(({ minutiae }) => minutiae.length))).toBeCloseTo(0.3, 1);
  });

  test("is put in words", () => {
    const texts = (kind) => levelTexts(kind, PAPER_LEVELS).map((text) => text.replaceAll("\u00a0", " "));
    expect(texts("combined")[2]).toBe("60 % removed, 150 % added, 15 px, up to 15°");
    expect(texts("spurious")[4]).toBe("filled to 255 minutiae");
    expect(texts("distortion")).toEqual(["0.5", "1", "1.5", "2", "2.5", "3", "3.5", "4"].map((sd) => `σ = ${sd}`));
  });
});

test("the order of a copy's minutiae says nothing of which is which", () => {
  for (const kind of PERTURBATION_KINDS) {
    const kept = draws(50, realistic(kind)).flatMap(({ minutiae }) => minutiae.map((one, at) => ({ ...one, at })));
    const [places, qualities] = [kept.map(({ at }) => at), kept.map(({ quality }) => quality)];
    expect(Math.abs(correlation(places, qualities))).toBeLessThan(0.07);
  }
});

test("the image grows to hold points that leave it, and no distance changes", () => {
  const at = (x: number, y: number, angle: number) => ({ ...lattice.minutiae[0]!, x, y, angle });
  expect(quantise(templateOf([at(-7.2, 3, -Math.PI / 2), at(20, 104.6, 2 * Math.PI - 0.001)], 100))).toMatchObject({
    width: 107,
    height: 106,
    minutiae: [at(0, 3, 1.5 * Math.PI), at(27, 105, 0)],
  });
  expect(() => quantise(templateOf([at(-1, 0, 0)], 16_383))).toThrow("16384 × 16383 pixels");
});

test("any perturbation of any template leaves the original alone, repeats, and survives an ISO file", () => {
  const every = PERTURBATION_KINDS.flatMap((kind) => [realistic(kind), ...levelPerturbations(kind, PAPER_LEVELS)]);
  const share = fc.double({ min: 0, max: 0.999, noNaN: true });
  const points = fc.array(fc.tuple(share, share, share), { maxLength: 255 });
  fc.assert(
    fc.property(points, fc.constantFrom(1, 300, 2000), fc.constantFrom(...every), (shares, side, perturbation) => {
      const template = templateOf(
        shares.map(([x, y, turn]) => ({ x: x * side, y: y * side, angle: turn * 6, type: "other", quality: 0 })),
        side,
      );
      const before = structuredClone(template);
      const [copy] = draws(1, perturbation, template);
      expect(template).toEqual(before);
      expect(draws(1, perturbation, before)).toEqual([copy]);
      expect(readTemplate(writeTemplate(copy!, "iso-2005"), "copy")).toEqual(copy);
    }),
    { seed: 8, numRuns: 200 },
  );
});

test("what a perturbation leaves out is left alone", () => {
  expect(sortBy(draws(1, {})[0]!.minutiae, ["quality"])).toEqual(lattice.minutiae);
});
