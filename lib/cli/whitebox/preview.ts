import { join } from "node:path";
import { svgFile } from "@/lib/charts/chart-file";
import { previewFigures } from "@/lib/charts/preview-figures";
import { prepareFolder } from "@/lib/cli/out-files";
import { print } from "@/lib/cli/output";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { atStandardResolution } from "@/lib/whitebox/formats/rescale";
import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import { readTemplateFile } from "@/lib/whitebox/prints/template-files";
import { modelAt } from "./model-file";

interface PreviewOptions {
  out: string;
  level?: number;
  model?: string;
  seed: number;
}

export async function previewCommand(path: string | undefined, options: PreviewOptions): Promise<void> {
  const { out, level, model, seed } = options;
  const figures = previewFigures(
    path
      ? atStandardResolution(readTemplate(await readTemplateFile({ path, name: path }), path))
      : syntheticPrints(seed, 1).impressionsOf(0)[0]!,
    level ? { levels: PAPER_LEVELS, level } : PAPER_REALISTIC,
    await modelAt(model),
    seed,
  );
  const files = figures.map(({ name, title, svg }) => svgFile(name, svg, path ? title : `${title} (synthetic print)`));
  const write = await prepareFolder(out);
  await write(files);
  print(files, false, () => files.flatMap(({ name }, at) => [`Wrote ${join(out, name)}`, `  ${figures[at]!.caption}`]));
}
