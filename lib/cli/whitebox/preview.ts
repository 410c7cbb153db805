import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { svgFile } from "@/lib/charts/chart-file";
import { previewFigures } from "@/lib/charts/preview-figures";
import { print } from "@/lib/cli/output";
import { InputError, refuseFile } from "@/lib/formats/input-error";
import { sizeOf } from "@/lib/formats/source";
import { ourModel } from "@/lib/whitebox/distortion/our-model";
import { readModel } from "@/lib/whitebox/distortion/read-model";
import { readTemplate } from "@/lib/whitebox/formats/read-template";
import { atStandardResolution } from "@/lib/whitebox/formats/rescale";
import { PAPER_LEVELS, PAPER_REALISTIC } from "@/lib/whitebox/perturb/paper";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";

interface PreviewOptions {
  out: string;
  level?: number;
  model?: string;
  seed: number;
}

async function readWith<Content>(read: (bytes: Uint8Array, name: string) => Content, path: string): Promise<Content> {
  const source = { path, name: path };
  await sizeOf(source);
  return read(await readFile(path).catch((error: Error) => Promise.reject(refuseFile(source, error.message))), path);
}

export async function previewCommand(path: string | undefined, options: PreviewOptions): Promise<void> {
  const { out, level, model, seed } = options;
  const refuse = ({ message }: Error): never => {
    throw new InputError(`The previews cannot be written to ${out}: ${message}.`);
  };
  const figures = previewFigures(
    path ? atStandardResolution(await readWith(readTemplate, path)) : syntheticPrints(seed, 1).impressionsOf(0)[0]!,
    level ? { levels: PAPER_LEVELS, level } : PAPER_REALISTIC,
    model ? await readWith(readModel, model) : ourModel(),
    seed,
  );
  await mkdir(out, { recursive: true }).catch(refuse);
  for (const { name, title, caption, svg } of figures) {
    const file = svgFile(name, svg, path ? title : `${title} (synthetic print)`);
    await writeFile(join(out, file.name), await file.text()).catch(refuse);
    print(file, false, () => [`Wrote ${join(out, file.name)}`, `  ${caption}`]);
  }
}
