import { sumBy } from "es-toolkit";
import { type Field, type Grid, nodesOf } from "./model";

/** How much of a field's sum of squares merely shifts the whole print, or turns it a little. No matcher minds that. */
export function rigidShare(grid: Grid, field: Field): number {
  const dot = (one: Field, other: Field): number =>
    sumBy(one, ([x, y], node) => x * other[node]![0] + y * other[node]![1]);
  const nodes = nodesOf(grid);
  // About the grid's centre these three are orthogonal.
  const motions: Field[] = [nodes.map(() => [1, 0]), nodes.map(() => [0, 1]), nodes.map(({ x, y }) => [-y, x])];
  return sumBy(motions, (motion) => dot(field, motion) ** 2 / dot(motion, motion)) / dot(field, field);
}
