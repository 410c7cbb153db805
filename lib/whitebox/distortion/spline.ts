import { solve } from "ml-matrix";
import type { Point } from "@/lib/whitebox/template";

/** The spline is the same at any scale, and its equations are well conditioned at this one. */
const PIXELS_A_UNIT = 100;

/** r² log r from each knot, then the affine terms. */
function terms(knots: Point[], { x, y }: Point): number[] {
  const radial = knots.map((knot) => {
    const squared = ((x - knot.x) ** 2 + (y - knot.y) ** 2) / PIXELS_A_UNIT ** 2;
    return squared === 0 ? 0 : (squared * Math.log(squared)) / 2;
  });
  radial.push(1, x / PIXELS_A_UNIT, y / PIXELS_A_UNIT);
  return radial;
}

/**
 * The thin-plate splines (Bookstein, 1989) that take `values[i]` at `knots[i]`, one for each column of values.
 * The knots must differ, and not all lie on a line.
 */
export function thinPlateSpline(knots: Point[], values: number[][]): (point: Point) => number[] {
  const rows = knots.map((knot) => terms(knots, knot));
  const constraints = [0, 1, 2].map((term) => [...rows.map((row) => row[knots.length + term]!), 0, 0, 0]);
  const zeros = constraints.map(() => values[0]!.map(() => 0));
  const weights = solve([...rows, ...constraints], [...values, ...zeros])
    .transpose()
    .to2DArray();
  return (point) => {
    const row = terms(knots, point);
    return weights.map((column) => {
      let sum = 0;
      for (let term = 0; term < row.length; term++) sum += column[term]! * row[term]!;
      return sum;
    });
  };
}
