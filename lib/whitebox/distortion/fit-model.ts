import { chunk, maxBy, sumBy } from "es-toolkit";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { centroidOf } from "@/lib/whitebox/perturb/geometry";
import type { Point } from "@/lib/whitebox/template";
import { COMPONENTS_USED, type DistortionModel, type Field, type Grid, MODEL_FORMAT, nodesOf } from "./model";
import { thinPlateSpline } from "./spline";

/** One point of the skin, at rest and distorted, in pixels at 500 dpi. */
export interface Landmark {
  from: Point;
  to: Point;
}

const GRID: Grid = { columns: 9, rows: 11, spacing: 40 };

/** The moves of the grid's nodes, with the grid about the landmarks as it later lies about a template's minutiae. */
function fieldOf(landmarks: Landmark[]): number[] {
  const centre = centroidOf(landmarks.map(({ from }) => from));
  const spline = thinPlateSpline(
    landmarks.map(({ from }) => ({ x: from.x - centre.x, y: from.y - centre.y })),
    landmarks.map(({ from, to }) => [to.x - from.x, to.y - from.y]),
  );
  return nodesOf(GRID).flatMap(spline);
}

/** An eigenvector's sign is arbitrary, so its largest part is made positive. */
function signed(vector: number[]): number[] {
  const sign = Math.sign(maxBy(vector, Math.abs)!);
  return vector.map((part) => part * sign);
}

/** A thin-plate spline through each distortion's landmarks, then the principal components of those fields. */
export function fitModel(name: string, distortions: Landmark[][]): DistortionModel {
  const fields = new Matrix(distortions.map(fieldOf));
  const mean = fields.mean("column");
  const { diagonal, rightSingularVectors } = new SingularValueDecomposition(fields.subRowVector(mean), {
    autoTranspose: true,
  });
  const eigenvalueOf = (singular: number): number => singular ** 2 / (distortions.length - 1);
  return {
    format: MODEL_FORMAT,
    version: 1,
    name,
    grid: GRID,
    mean: chunk(mean, 2) as Field,
    components: diagonal.slice(0, COMPONENTS_USED).map((singular, index) => ({
      eigenvalue: eigenvalueOf(singular),
      eigenvector: chunk(signed(rightSingularVectors.getColumn(index)), 2) as Field,
    })),
    totalVariance: sumBy(diagonal, eigenvalueOf),
  };
}
