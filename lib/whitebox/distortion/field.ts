import { randomNormal } from "d3-random";
import type { Uniform } from "@/lib/stats/random";
import type { Point } from "@/lib/whitebox/template";
import { COMPONENTS_USED, type DistortionModel, nodesOf } from "./model";
import { modelParts } from "./model-parts";
import { thinPlateSpline } from "./spline";

/** A point under every field of a model: where the mean takes it, then x and y of one deviation of each component. */
export type Response = number[];

const splines = new WeakMap<DistortionModel, (point: Point) => number[]>();

function splineOf(model: DistortionModel): (point: Point) => number[] {
  if (!splines.has(model)) {
    const parts = modelParts(model);
    const values = model.mean.map((_, node) => parts.flatMap(({ field }) => field[node]!));
    splines.set(model, thinPlateSpline(nodesOf(model.grid), values));
  }
  return splines.get(model)!;
}

/** With the grid about `centre`. Beyond the grid the spline carries on smoothly, and tends to an affine map. */
export function responseAt(model: DistortionModel, centre: Point, { x, y }: Point): Response {
  const response = splineOf(model)({ x: x - centre.x, y: y - centre.y });
  response[0]! += x;
  response[1]! += y;
  return response;
}

/** The paper's equation 1. A spline is linear in its values, so the sum can be taken after it. */
export function mapped(response: Response, coefficients: number[]): Point {
  let x = response[0]!;
  let y = response[1]!;
  for (let component = 0; component < coefficients.length; component++) {
    x += coefficients[component]! * response[2 * component + 2]!;
    y += coefficients[component]! * response[2 * component + 3]!;
  }
  return { x, y };
}

export function drawCoefficients(sd: number, uniform: Uniform): number[] {
  return Array.from({ length: COMPONENTS_USED }, randomNormal.source(uniform)(0, sd));
}
