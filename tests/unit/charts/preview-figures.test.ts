import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { perturbationChart } from "@/lib/charts/perturbation-chart";
import { previewFigures } from "@/lib/charts/preview-figures";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";

const [print] = syntheticPrints(1, 1).impressionsOf(0);
const first = (count: number) => ({ ...print!, minutiae: print!.minutiae.slice(0, count) });

test("a level's figures count the minutiae of each copy, and say what was drawn", () => {
  const [copies, model] = previewFigures(first(20), { levels: PAPER_LEVELS, level: 2 }, ourModel(), 1);
  expect(copies!.svg).toContain(
    "Original: 20 minutiae. Position: 20 minutiae. Missing: 12 minutiae. Spurious: 40 minutiae. Combined: 32 minutiae.",
  );
  expect(copies!.caption).toContain("level 2. Position: 10 px, up to 10°.");
  expect(model!.svg).toContain("17 px RMS, 35&#160;% of variance<");
});

test("a print is drawn the right way up, with a tick the way each minutia points", () => {
  const minutiae = [
    { ...print!.minutiae[0]!, x: 100, y: 100, angle: Math.PI / 2 },
    { ...print!.minutiae[0]!, x: 150, y: 200, angle: 0 },
  ];
  const root = parseHTML(perturbationChart({ ...print!, minutiae }, [])).document;
  const [upper, lower] = Array.from(root.querySelectorAll("circle"), (dot) => ({
    x: +dot.getAttribute("cx")!,
    y: +dot.getAttribute("cy")!,
  }));
  expect(lower!.x).toBeGreaterThan(upper!.x);
  expect((lower!.y - upper!.y) / (lower!.x - upper!.x)).toBeCloseTo(2, 2);
  const ticks = [
    ...root
      .querySelector("path")!
      .getAttribute("d")!
      .matchAll(/M(.+?),(.+?)L(.+?),([\d.]+)/g),
  ];
  expect(ticks.map(([, x, y, toX, toY]) => [Math.sign(+toX! - +x!), Math.sign(+toY! - +y!)])).toEqual([
    [0, -1],
    [1, 0],
  ]);
});

test.each([0, 1])("a template of %i minutiae is drawn too", (count) => {
  for (const { svg } of previewFigures(first(count), PAPER_REALISTIC, ourModel(), 1)) {
    expect(svg).toContain(">50 px<");
    expect(svg).not.toMatch(/NaN|Infinity/);
  }
});
