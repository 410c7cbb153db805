import { levelPerturbations, realisticPerturbation } from "@/lib/whitebox/perturb/amounts";
import { type Perturbation, PERTURBATION_KINDS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { Design } from "./design";

/** One treatment of the probes. Its name seeds the draws, so adding a level leaves the others' as they were. */
export interface Condition {
  name: string;
  perturbation: Perturbation | null;
}

export const UNPERTURBED: Condition = { name: "unperturbed", perturbation: null };

export function realisticCondition(design: Design, kind: PerturbationKind): Condition {
  return { name: kind, perturbation: realisticPerturbation(kind, design.realistic) };
}

export function levelConditions(design: Design, kind: PerturbationKind): Condition[] {
  return levelPerturbations(kind, design.levels).map((perturbation, at) => ({
    name: `${kind} ${at + 1}`,
    perturbation,
  }));
}

/** Those of Figure 6. */
export const DISTRIBUTIONS = ["unperturbed", "combined", "distortion"] as const;

export function accuracyConditions(design: Design): Condition[] {
  return [
    ...DISTRIBUTIONS.map((name) => (name === "unperturbed" ? UNPERTURBED : realisticCondition(design, name))),
    ...PERTURBATION_KINDS.flatMap((kind) => levelConditions(design, kind)),
  ];
}
