import { chunk, unzip } from "es-toolkit";
import { mapped, responseAt } from "@/lib/whitebox/distortion/field";
import { type DistortionModel, nodesOf } from "@/lib/whitebox/distortion/model";
import { modelParts } from "@/lib/whitebox/distortion/model-parts";
import { centreOf } from "@/lib/whitebox/perturb/geometry";
import { ridgeLines } from "@/lib/whitebox/prints/ridge-lines";
import type { Point, Template } from "@/lib/whitebox/template";
import { lines, type Panel, printPanels } from "./print-panels";
import { COLOURS } from "./theme";

const AT_REST = { stroke: COLOURS.second, strokeWidth: 0.6, strokeDasharray: "2 2" } as const;
const DISTORTED = { stroke: COLOURS.accent, strokeWidth: 1 } as const;
const RIDGE_SEEDS = nodesOf({ columns: 21, rows: 27, spacing: 18 });

function panel(title: string, detail: string, atRest: Point[][], distorted: Point[][]): Panel {
  return {
    title,
    detail,
    points: [...atRest, ...distorted].flat(),
    marks: (place) => {
      const placed = (paths: Point[][]): [number, number][][] => paths.map((path) => path.map(place));
      return [lines(placed(atRest), AT_REST), lines(placed(distorted), DISTORTED)];
    },
  };
}

/** The paper's Figure 5: the model's grid under each of its parts and under one draw, and that draw on a print. */
export function distortionChart(template: Template, model: DistortionModel, coefficients: number[]): string {
  const centre = centreOf(template);
  const about = ({ x, y }: Point): Point => ({ x: centre.x + x, y: centre.y + y });
  const drawn = (point: Point): Point => mapped(responseAt(model, centre, point), coefficients);
  const nodes = nodesOf(model.grid).map(about);
  const mesh = (points: Point[]): Point[][] => {
    const rows = chunk(points, model.grid.columns);
    return [...rows, ...unzip(rows)];
  };
  const ridges = ridgeLines(template.minutiae, RIDGE_SEEDS.map(about));

  const panels = [
    ...modelParts(model).map(({ name, size, field }) =>
      panel(
        name,
        size,
        mesh(nodes),
        mesh(nodes.map(({ x, y }, node) => ({ x: x + field[node]![0], y: y + field[node]![1] }))),
      ),
    ),
    panel(
      "One draw",
      `Coefficients ${coefficients.map((value) => value.toFixed(2).replace("-", "−")).join(" and ")}`,
      mesh(nodes),
      mesh(nodes.map(drawn)),
    ),
    panel("Ridge flow at rest", "Sketched from the minutiae", ridges, []),
    panel(
      "Ridge flow distorted",
      "Under that draw",
      [],
      ridges.map((ridge) => ridge.map(drawn)),
    ),
  ];
  return printPanels(
    `A distortion model's grid. ${panels.map(({ title, detail }) => `${title}: ${detail}`).join(". ")}.`,
    [
      { line: AT_REST, text: "At rest" },
      { line: DISTORTED, text: "Distorted" },
    ],
    panels,
  );
}
