import { drawCoefficients } from "@/lib/whitebox/distortion/field";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { describePerturbation, levelPerturbations, realisticPerturbation } from "@/lib/whitebox/perturb/amounts";
import { perturbedMinutiae } from "@/lib/whitebox/perturb/perturb";
import {
  type Levels,
  type Perturbation,
  PERTURBATION_KINDS,
  PERTURBATION_LABELS,
  type PerturbationKind,
  type Realistic,
} from "@/lib/whitebox/perturb/perturbation";
import { streamOf } from "@/lib/whitebox/random";
import type { Uniform } from "@/lib/stats/random";
import type { Template } from "@/lib/whitebox/template";
import { distortionChart } from "./distortion-chart";
import { perturbationChart } from "./perturbation-chart";

/** The realistic amounts, or one of the rising levels, counted from 1. A kind with fewer levels shows its last. */
export type PreviewAmounts = Realistic | { levels: Levels; level: number };

export interface PreviewFigure {
  /** For its file. */
  name: string;
  title: string;
  caption: string;
  svg: string;
}

function perturbationAt(kind: PerturbationKind, amounts: PreviewAmounts): Perturbation {
  if (!("level" in amounts)) return realisticPerturbation(kind, amounts);
  return levelPerturbations(kind, amounts.levels).slice(0, amounts.level).at(-1)!;
}

/** The paper's Figures 4 and 5 for one template. Both show the same draw of the distortion. */
export function previewFigures(
  template: Template,
  amounts: PreviewAmounts,
  model: DistortionModel,
  seed: number,
): PreviewFigure[] {
  // A path of one number is a synthetic finger's.
  const streamFor = (kind: PerturbationKind): Uniform => streamOf(seed, 0, PERTURBATION_KINDS.indexOf(kind));
  const copies = PERTURBATION_KINDS.map((kind) => ({
    title: PERTURBATION_LABELS[kind],
    amount: describePerturbation(perturbationAt(kind, amounts)),
    minutiae: perturbedMinutiae(template, perturbationAt(kind, amounts), model, streamFor(kind)),
  }));
  const at = "level" in amounts ? `level ${amounts.level}` : "the realistic amounts";
  const sd = perturbationAt("distortion", amounts).distortion!;
  return [
    {
      name: "perturbations",
      title: "The five perturbations",
      caption: `One draw of each at ${at}. ${copies.map(({ title, amount }) => `${title}: ${amount}.`).join(" ")}`,
      svg: perturbationChart(template, copies),
    },
    {
      name: "distortion",
      title: "The distortion model",
      caption: `${model.name}. A field is the mean plus each component times a coefficient, drawn here with a standard deviation of ${sd}. The components are shown at a coefficient of 1.`,
      svg: distortionChart(template, model, drawCoefficients(sd, streamFor("distortion"))),
    },
  ];
}
