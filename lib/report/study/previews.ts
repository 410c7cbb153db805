import { previewFigures } from "@/lib/charts/preview-figures";
import type { DistortionModel } from "@/lib/whitebox/distortion/model";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { paragraph } from "../blocks";
import type { Block, Section } from "../model";

/** The paper's Figures 4 and 5. The print is always synthetic, since a picture of a real one's minutiae is its template. */
export function previewSections({ design, model: used }: StudyResults, model: DistortionModel): Section[] {
  if (model.name !== used.name) return [];
  const [template] = syntheticPrints(design.seed, 1).impressionsOf(0);
  const figures = previewFigures(template!, design.realistic, model, design.seed).map(
    ({ title, caption, svg }): Block => ({ kind: "figure", caption: `${title}. ${caption}`, svg }),
  );
  const blocks = [
    paragraph("One synthetic print shows what the matchers were given, after the paper's Figures 4 and 5."),
    ...figures,
  ];
  return [{ title: "What each perturbation does", blocks }];
}
