import type { z } from "zod";
import { previewFigures, type PreviewFigure } from "@/lib/charts/preview-figures";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import type { previewPerturbationsSchema } from "./schemas";

export function drawPreview({
  seed,
  realistic,
  levels,
  level,
  model,
}: z.output<typeof previewPerturbationsSchema>): PreviewFigure[] {
  const [template] = syntheticPrints(seed, 1).impressionsOf(0);
  return previewFigures(template!, level ? { levels, level } : realistic, model ?? ourModel(), seed);
}
