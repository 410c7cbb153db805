import { parse } from "node:path";
import { refuseIfUnwritable, writeOut } from "@/lib/cli/out-files";
import { columns, print, printNote } from "@/lib/cli/output";
import type { FileOptions } from "@/lib/formats/file-options";
import { fitFile } from "@/lib/whitebox/distortion/fit-file";
import { modelParts } from "@/lib/whitebox/distortion/model-parts";
import { rigidShare } from "@/lib/whitebox/distortion/rigid-share";

const NEARLY_RIGID = 0.97;

export async function fitModelCommand(
  path: string,
  { out, name, ...options }: FileOptions & { out: string; name?: string },
): Promise<void> {
  await refuseIfUnwritable(out, [path]);
  const model = await fitFile({ path, name: path }, name ?? `Fitted to ${parse(path).base.slice(0, 100)}`, options);
  await writeOut(out, `${JSON.stringify(model)}\n`);
  print(model, false, () => [
    `Wrote ${out}: ${model.name}`,
    ...columns(modelParts(model).map((part) => [part.name, part.size])),
  ]);
  if (model.components.some(({ eigenvector }) => rigidShare(model.grid, eigenvector) > NEARLY_RIGID))
    printNote(
      "A component moves the whole print and hardly bends it, so any matcher will look robust to it. " +
        "If the two places of a landmark are from separate touches, align them first.",
    );
}
