import { readFileSync } from "node:fs";
import { range, sumBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { describeProblem } from "@/lib/formats/input-error";
import { distort } from "@/lib/whitebox/distortion/distort";
import { fitFile } from "@/lib/whitebox/distortion/fit-file";
import { fitModel } from "@/lib/whitebox/distortion/fit-model";
import { type DistortionModel, nodesOf } from "@/lib/whitebox/distortion/model";
import { modelParts } from "@/lib/whitebox/distortion/model-parts";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { readModel } from "@/lib/whitebox/distortion/read-model";
import { rigidShare } from "@/lib/whitebox/distortion/rigid-share";
import type { Template } from "@/lib/whitebox/template";
import { fixture } from "../../support/answers";
import { refusalOf, sourceOf } from "../../support/files";

const CSV = readFileSync(fixture("landmarks.csv"), "utf8");
const fit = (text: string) => fitFile(sourceOf(text, "pairs.csv"), "Ours");
const problemsOf = async (work: Promise<unknown>) => (await refusalOf(work)).problems.map(describeProblem).join("\n");
const near = (value, digits = 5) =>
  Array.isArray(value) ? value.map((each) => near(each, digits)) : expect.closeTo(value, digits);

const templateOf = (rows: number[][]): Template => ({
  width: 416,
  height: 560,
  resolution: { x: 197, y: 197 },
  minutiae: rows.map(([x, y, angle]) => ({ x: x!, y: y!, angle: angle!, type: "ending", quality: 60 })),
});
const distorted = (template: Template, model: DistortionModel, coefficients = [0, 0]) =>
  distort(template, model, coefficients).map(({ x, y, angle }) => [x, y, angle]);
const withMean = (move) => ({ ...ourModel(), mean: nodesOf(ourModel().grid).map(move) }) as DistortionModel;

test("a fit, and a field of it inside and outside its grid, are those of scipy and numpy", async () => {
  const expected = JSON.parse(readFileSync(fixture("landmarks.expected.json"), "utf8"));
  const model = await fit(CSV);
  const sampled = (field) => expected.nodes.map((node) => field[node]);
  expect(sampled(model.mean)).toEqual(near(expected.mean));
  expect(model.components.map(({ eigenvalue }) => eigenvalue)).toEqual(near(expected.eigenvalues));
  expect(model.components.map(({ eigenvector }) => sampled(eigenvector))).toEqual(near(expected.eigenvectors));
  expect(model.totalVariance).toEqual(near(expected.totalVariance));
  expect(distorted(templateOf(expected.minutiae), model, expected.coefficients)).toEqual(near(expected.distorted));
});

test("fitting recovers a known model, wherever the prints lie in their images", () => {
  const nodes = nodesOf({ columns: 9, rows: 11, spacing: 40 });
  // Seven fields, in which the first coefficient has a variance of 3 and the second of 1/3.
  const coefficients = [
    [3, 0],
    [-3, 0],
    [0, 1],
    [0, -1],
    [0, 0],
    [0, 0],
    [0, 0],
  ];
  const [mean, bend, bulge] = [(y) => y / 20, (y) => (y / 100) ** 2, (x) => 4 - (x / 100) ** 2];
  const model = fitModel(
    "Known",
    coefficients.map(([first, second], at) =>
      nodes.map(({ x, y }) => ({
        from: { x: x + 50 * at, y: y + 300 },
        to: { x: x + 50 * at + first! * bend(y), y: y + 300 + mean(y) + second! * bulge(x) },
      })),
    ),
  );
  expect(modelParts(model).map(({ field }) => field)).toEqual(
    near([
      nodes.map(({ y }) => [0, mean(y)]),
      nodes.map(({ y }) => [Math.sqrt(3) * bend(y), 0]),
      nodes.map(({ x }) => [0, bulge(x) / Math.sqrt(3)]),
    ]),
  );
});

describe("a minutia's new place and angle, worked by hand", () => {
  // About their centre, (200, 300), these lie 100 px right and left.
  const template = templateOf([
    [300, 300, 0],
    [100, 300, Math.PI / 2],
  ]);

  test("a turn of 30° anticlockwise lifts the right one, and adds 30° to both", () => {
    const [cos, sin] = [Math.sqrt(3) / 2, 0.5];
    const model = withMean(({ x, y }) => [x * cos + y * sin - x, y * cos - x * sin - y]);
    expect(distorted(template, model)).toEqual(
      near([
        [200 + 100 * cos, 250, Math.PI / 6],
        [200 - 100 * cos, 350, (2 * Math.PI) / 3],
      ]),
    );
  });

  test("a shear that pushes the top right leans an upright minutia to 45°, and leaves a level one", () => {
    expect(
      distorted(
        template,
        withMean(({ y }) => [-y, 0]),
      ),
    ).toEqual(
      near([
        [300, 300, 0],
        [100, 300, Math.PI / 4],
      ]),
    );
  });
});

test("our model slides lengthwise, then sideways, and its mean pulls the tip in", () => {
  const model = ourModel();
  const [mean, first, second] = modelParts(model);
  expect([mean!.rms, first!.rms, second!.rms]).toEqual(near([18, 17, 16], 0));
  expect(model.components.map(({ eigenvalue }) => eigenvalue / model.totalVariance!)).toEqual(near([0.35, 0.31], 2));
  expect(model.components.map(({ eigenvector }) => sumBy(eigenvector, ([, y]) => y * y))).toEqual(near([1, 0], 2));
  const [tip, centre, base] = [4, 49, 94].map((node) => model.mean[node]![1]);
  expect(tip).toBeGreaterThan(30);
  expect(Math.max(Math.abs(centre!), Math.abs(base!))).toBeLessThan(2);
});

test("a shift and a turn are rigid, a stretch is not, and a shear of a square is half a turn", () => {
  const grid = { columns: 3, rows: 3, spacing: 10 };
  const moves = [({ x, y }) => [3 - y, x + 1], ({ x }) => [x, 0], ({ y }) => [y, 0]];
  expect(moves.map((move) => rigidShare(grid, nodesOf(grid).map(move) as never))).toEqual(near([1, 0, 0.5]));
});

describe("landmarks", () => {
  const rows = (name: string, points: number[][]) => points.map(([x, y]) => `${name},${x},${y},${x},${y}\n`).join("");
  const SQUARE = [
    [0, 0],
    [100, 0],
    [0, 100],
    [100, 100],
  ];
  const HEADER = "distortion,x,y,distorted_x,distorted_y\n";

  test("are read alike with semicolons and decimal commas", async () => {
    expect(await fit(CSV.replaceAll(",", ";").replaceAll(".", ","))).toEqual(await fit(CSV));
  });

  test.each(
    [
      [CSV + rows("few", SQUARE.slice(1)), 'distortion "few" has 3 landmarks, and needs at least 4'],
      [CSV + rows("twice", [...SQUARE, [100, 0.5]]), 'distortion "twice" has two landmarks at (100, 0.5)'],
      [
        CSV +
          rows("line", [
            [0, 0],
            [50, 51],
            [100, 100],
            [150, 149],
          ]),
        'distortion "line" has all its landmarks on one line',
      ],
      [HEADER + rows("a", SQUARE) + rows("b", SQUARE), "it has 2 distortions, and a model needs at least 3"],
      [
        HEADER + ["a", "b", "c"].map((name) => rows(name, SQUARE)).join(""),
        "differ from each other in fewer than 2 ways",
      ],
      [`${CSV}v1,5,5,9000,5\n`, "The fit to pairs.csv: mean."],
      [`${HEADER}a,1,2,three,4\n`, "line 2, column distorted_x: it is not a number of pixels"],
      [`${HEADER},1,2,3,4\n`, "line 2, column distortion: the distortion's name is missing"],
      ["distortion,x,y,distorted_x\na,1,2,3\n", "no column for distorted_y"],
      ["1,2,3,4,5\n", "no header with the columns distortion, x, y, distorted_x, distorted_y"],
      [
        HEADER +
          rows(
            "a",
            range(256).map((x) => [x, 0]),
          ),
        "more than 255 landmarks",
      ],
      [
        HEADER +
          range(1001)
            .map((name) => `${name},0,0,0,0\n`)
            .join(""),
        "more than 1,000 distortions",
      ],
    ].map(([text, cause]) => ({ text: text!, cause: cause! })),
  )("are refused: $cause", async ({ text, cause }) => {
    expect(await problemsOf(fit(text))).toContain(cause);
  });
});

describe("a model's file", () => {
  const read = async (content: unknown) =>
    readModel(sourceOf(typeof content === "string" ? content : JSON.stringify(content), "model.json"));
  const [first, second] = ourModel().components;

  test("gives back the model, with or without a byte-order mark", async () => {
    const text = JSON.stringify(ourModel());
    for (const mark of ["", "\ufeff"]) expect(JSON.stringify(await read(mark + text))).toBe(text);
  });

  test.each([
    ["it is not JSON", "{"],
    ["larger than 5 MB", " ".repeat(5_000_001)],
    ["version: ", { version: 2 }],
    ["name: a name must be one line", { name: "a\nb" }],
    ["mean: it has 98 nodes, and the grid has 99", { mean: ourModel().mean.slice(1) }],
    ["components: Too small", { components: [first] }],
    ["components.1.eigenvalue: the largest must come first", { components: [second, first] }],
    ["more than 1000 pixels", { components: [{ ...first, eigenvalue: 1e12 }, second] }],
    ["its length must be 1", { components: [first, { ...second, eigenvector: ourModel().mean }] }],
  ])("is refused: %s", async (cause, change) => {
    expect(await problemsOf(read(typeof change === "string" ? change : { ...ourModel(), ...change }))).toContain(cause);
  });
});
