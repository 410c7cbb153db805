import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import type { Design } from "./design";

export const PAPER = {
  seed: 1,
  realistic: PAPER_REALISTIC,
  levels: PAPER_LEVELS,
  uncertainty: { templates: 10_000, draws: 100 },
  accuracy: { genuine: 2000, impostor: 50_000, far: 0.0001 },
} satisfies Design;

/** The fewest impostor scores that reach the paper's FAR. */
export const QUICK = {
  ...PAPER,
  uncertainty: { templates: 100, draws: 30 },
  accuracy: { genuine: 200, impostor: 10_000, far: 0.0001 },
} satisfies Design;

export const SIZES = { quick: QUICK, paper: PAPER };
