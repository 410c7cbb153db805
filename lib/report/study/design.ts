import { range } from "es-toolkit";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { levelTexts } from "@/lib/whitebox/perturb/amounts";
import {
  type Levels,
  type Normal,
  PERTURBATION_KINDS,
  PERTURBATION_LABELS,
  type Realistic,
} from "@/lib/whitebox/perturb/perturbation";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { facts, paragraph, table } from "../blocks";
import type { Block, Section } from "../model";
import { PAPER } from "./uncertainty";

function realisticTable({ shift, turn, missing, spurious, distortion }: Realistic): Block {
  const cells = ({ mean, sd }: Normal, format: (amount: number) => string = String): string[] =>
    [mean, sd].map((amount) => format(amount));
  return table(
    "The realistic amounts as run, each drawn from a normal distribution (compare the paper's Table 1)",
    { Quantity: "wide", Mean: "number", "Standard deviation": "number" },
    [
      ["Position: shift of each minutia, in pixels", ...cells(shift)],
      ["Position: turn of each minutia, in radians", ...cells(turn)],
      ["Missing: share of the minutiae removed", ...cells(missing, formatClaim)],
      ["Spurious: minutiae added, as a share of the original count", ...cells(spurious, formatClaim)],
      ["Distortion: each coefficient of the model", ...cells({ mean: 0, sd: distortion })],
    ],
  );
}

function levelsTable(levels: Levels): Block {
  const columns = PERTURBATION_KINDS.map((kind) => levelTexts(kind, levels));
  return {
    kind: "table",
    caption: "The levels as run (compare the paper's Table 2)",
    columns: [
      { title: "Level", kind: "text" },
      ...PERTURBATION_KINDS.map((kind) => ({
        title: PERTURBATION_LABELS[kind],
        kind: kind === "combined" ? ("wide" as const) : ("text" as const),
      })),
    ],
    rows: range(Math.max(...columns.map(({ length }) => length))).map((at) => [
      String(at + 1),
      ...columns.map((own) => own[at] ?? "–"),
    ]),
  };
}

export function designSection(results: StudyResults): Section {
  const { design, prints, model } = results;
  const { uncertainty, accuracy } = design;
  return {
    title: "Design",
    blocks: [
      paragraph(
        `The method is that of ${PAPER}, “White-Box Evaluation of Fingerprint Matchers: Robustness to Minutiae ` +
          "Perturbations”, here called the paper. The combined perturbation removes minutiae, adds others and then moves them all. It has no distortion.",
      ),
      facts({
        Prints: `${prints.name}\n${plural(prints.templates, "template")} of ${plural(prints.fingers, prints.synthetic ? "synthetic finger" : "finger")}`,
        "Distortion model": model.name,
        Uncertainty: uncertainty
          ? `${plural(uncertainty.templates, "template")} × ${plural(uncertainty.draws, "draw")}`
          : "Not run",
        Accuracy: accuracy
          ? `${formatCount(accuracy.genuine)} genuine and ${formatCount(accuracy.impostor)} impostor pairs a level, at FAR ${formatClaim(accuracy.far)}`
          : "Not run",
        Seed: String(design.seed),
      }),
      realisticTable(design.realistic),
      ...(accuracy ? [levelsTable(design.levels)] : []),
    ],
  };
}
