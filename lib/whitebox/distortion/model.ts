import { sumBy } from "es-toolkit";
import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import type { Point } from "@/lib/whitebox/template";

export const MODEL_FORMAT = "upperbound-distortion-model";

/** The paper draws the coefficients of the two largest. */
export const COMPONENTS_USED = 2;

const MAX_COMPONENTS = 50;
const MAX_NODES_A_SIDE = 25;
/** In pixels: 5 cm, wider than any finger. */
const MAX_MOVE = 1000;

const side = z.number().int().min(2).max(MAX_NODES_A_SIDE);
const grid = z.strictObject({ columns: side, rows: side, spacing: z.number().min(5).max(200) });
export type Grid = z.infer<typeof grid>;

const move = z.number().min(-MAX_MOVE).max(MAX_MOVE);
/** Rightwards and downwards for each node, row by row from the top left. */
const field = z.array(z.tuple([move, move])).max(MAX_NODES_A_SIDE ** 2);
export type Field = z.infer<typeof field>;

/** Fields are d = mean + Σ cᵢ √λᵢ eᵢ, in pixels at 500 dpi. */
export const modelSchema = z
  .strictObject({
    format: z.literal(MODEL_FORMAT),
    version: z.literal(1),
    name: textSchema
      .trim()
      .min(1)
      .max(120)
      .regex(/^[^\p{Cc}]*$/u, "a name must be one line of text"),
    grid,
    mean: field,
    components: z
      .array(z.strictObject({ eigenvalue: z.number().min(0), eigenvector: field }))
      .min(COMPONENTS_USED)
      .max(MAX_COMPONENTS),
    /** The sum of all the eigenvalues, those left out too. */
    totalVariance: z.number().positive().optional(),
  })
  .superRefine(({ grid: { columns, rows }, mean, components }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: "custom", message, path });
    const nodes = columns * rows;
    const wrongSize = ({ length }: Field): string => `it has ${length} nodes, and the grid has ${nodes}`;
    if (mean.length !== nodes) refuse(wrongSize(mean), "mean");
    components.forEach(({ eigenvalue, eigenvector }, index) => {
      const length = Math.sqrt(sumBy(eigenvector, ([x, y]) => x * x + y * y));
      if (eigenvector.length !== nodes) refuse(wrongSize(eigenvector), "components", index, "eigenvector");
      else if (Math.abs(length - 1) > 0.01)
        refuse(`its length must be 1, and is ${length.toPrecision(3)}`, "components", index, "eigenvector");
      if (eigenvalue > nodes * MAX_MOVE ** 2)
        refuse(`it moves the skin by more than ${MAX_MOVE} pixels`, "components", index, "eigenvalue");
      if (eigenvalue > (components[index - 1]?.eigenvalue ?? Infinity))
        refuse("the largest must come first", "components", index, "eigenvalue");
    });
  });
export type DistortionModel = z.infer<typeof modelSchema>;

/** About the grid's centre, in a field's order. */
export function nodesOf({ columns, rows, spacing }: Grid): Point[] {
  return Array.from({ length: columns * rows }, (_, node) => ({
    x: ((node % columns) - (columns - 1) / 2) * spacing,
    y: (Math.floor(node / columns) - (rows - 1) / 2) * spacing,
  }));
}
