import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { cannotWrite, refuseWriting, writeOut } from "@/lib/cli/out-files";
import { print, withProgress } from "@/lib/cli/output";
import { plural } from "@/lib/formats/numbers";
import { TEMPLATE_EXTENSIONS, writeTemplate } from "@/lib/whitebox/formats/write-template";
import { syntheticPrints } from "@/lib/whitebox/prints/synthetic-prints";
import type { TemplateFormat } from "@/lib/whitebox/template";

interface GenerateOptions {
  out: string;
  fingers: number;
  format: TemplateFormat;
  seed: number;
}

export async function generateCommand({ out, fingers, format, seed }: GenerateOptions): Promise<void> {
  await mkdir(out, { recursive: true }).catch(refuseWriting(out));
  // Mixed with other templates, these would pass for impressions of their fingers.
  if ((await readdir(out).catch(refuseWriting(out))).length > 0) throw cannotWrite(out, "it is not empty");

  const prints = syntheticPrints(seed, fingers);
  let written = 0;
  await withProgress("Writing templates", async (onProgress) => {
    for (let finger = 0; finger < fingers; finger++) {
      const name = `synthetic${String(finger + 1).padStart(String(fingers).length, "0")}`;
      for (const [at, template] of prints.impressionsOf(finger).entries()) {
        const path = join(out, `${name}_${at + 1}${TEMPLATE_EXTENSIONS[format]}`);
        await writeOut(path, writeTemplate(template, format));
        written++;
      }
      onProgress?.(finger / fingers);
    }
  });
  print(written, false, () => [
    `Wrote ${plural(written, "synthetic template")} of ${plural(fingers, "finger")} to ${out}.`,
  ]);
}
