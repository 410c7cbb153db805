import { z } from "zod";

export const PERTURBATION_KINDS = ["position", "missing", "spurious", "combined", "distortion"] as const;
export type PerturbationKind = (typeof PERTURBATION_KINDS)[number];

export const PERTURBATION_LABELS: Record<PerturbationKind, string> = {
  position: "Position",
  missing: "Missing",
  spurious: "Spurious",
  combined: "Combined",
  distortion: "Distortion",
};

/** One way to change a template. What is absent is left alone, and an `sd` of 0 is a fixed amount. */
export interface Perturbation {
  /** The share of the original count to delete. */
  missing?: Normal;
  /** The share of the original count to add, or as many as the format holds. */
  spurious?: Normal | "max";
  /** Pixels, in a uniform direction. */
  shift?: Normal;
  /** Radians either way: normal in size, or uniform up to a limit. */
  turn?: Normal | { upTo: number };
  /** The standard deviation of the distortion model's coefficients. */
  distortion?: number;
}

function amount(max: number): z.ZodNumber {
  const message = `Use 0 to ${max === Math.PI ? "π" : max}`;
  return z.number().min(0, message).max(max, message);
}
const normal = (max: number): z.ZodObject<{ mean: z.ZodNumber; sd: z.ZodNumber }> =>
  z.strictObject({ mean: amount(max), sd: amount(max) });
export type Normal = z.infer<ReturnType<typeof normal>>;

const MAX_SHIFT = 200;
const MAX_SPURIOUS = 20;
const MAX_DISTORTION = 10;
const MAX_LEVELS = 16;

/** The paper's Table 1: as much as real feature extractors and skin bring about. */
export const realisticSchema = z.strictObject({
  shift: normal(MAX_SHIFT),
  turn: normal(Math.PI),
  missing: normal(1),
  spurious: normal(MAX_SPURIOUS),
  distortion: amount(MAX_DISTORTION),
});
export type Realistic = z.infer<typeof realisticSchema>;

const position = { shift: amount(MAX_SHIFT), turnDegrees: amount(180) };
const spurious = z.union([amount(MAX_SPURIOUS), z.literal("max")]);
const rising = <Level extends z.ZodType>(level: Level): z.ZodArray<Level> => z.array(level).min(1).max(MAX_LEVELS);

/** The paper's Table 2: the rising levels of each kind. */
export const levelsSchema = z.strictObject({
  position: rising(z.strictObject(position)),
  missing: rising(amount(1)),
  spurious: rising(spurious),
  combined: rising(z.strictObject({ ...position, missing: amount(1), spurious })),
  distortion: rising(amount(MAX_DISTORTION)),
});
export type Levels = z.infer<typeof levelsSchema>;
