import type { Levels, Realistic } from "./perturbation";

/** Grosz, Engelsma, Paulter and Jain (2020), Table 1. */
export const PAPER_REALISTIC: Realistic = {
  shift: { mean: 4.048, sd: 0.688 },
  turn: { mean: 0.13, sd: 0.071 },
  missing: { mean: 0.209, sd: 0.106 },
  spurious: { mean: 0.523, sd: 0.349 },
  distortion: 0.66,
};

const position = [5, 10, 15, 20, 25, 30, 35, 40].map((amount) => ({ shift: amount, turnDegrees: amount }));
const missing = [0.2, 0.4, 0.6, 0.8, 0.85, 0.9, 0.95, 0.99];
const spurious: Levels["spurious"] = [0.5, 1, 1.5, 2, "max", "max", "max", "max"];

/** Its Table 2. The combined row prints spurious shares of 2.0 and then 1.5 at levels 3 and 4, taken here as swapped. */
export const PAPER_LEVELS: Levels = {
  position,
  missing,
  spurious,
  combined: position.map((level, index) => ({ ...level, missing: missing[index]!, spurious: spurious[index]! })),
  distortion: [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4],
};
