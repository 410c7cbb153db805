import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { print, withProgress } from "@/lib/cli/output";
import { InputError } from "@/lib/formats/input-error";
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
  const refuse = ({ message }: Pick<Error, "message">): never => {
    throw new InputError(`The templates cannot be written to ${out}: ${message}.`);
  };
  await mkdir(out, { recursive: true }).catch(refuse);
  // Mixed with other templates, these would pass for impressions of their fingers.
  if ((await readdir(out).catch(refuse)).length > 0) refuse({ message: "it is not empty" });

  const prints = syntheticPrints(seed, fingers);
  let written = 0;
  await withProgress("Writing templates", async (onProgress) => {
    for (let finger = 0; finger < fingers; finger++) {
      const name = `synthetic${String(finger + 1).padStart(String(fingers).length, "0")}`;
      for (const [at, template] of prints.impressionsOf(finger).entries()) {
        const path = join(out, `${name}_${at + 1}${TEMPLATE_EXTENSIONS[format]}`);
        await writeFile(path, writeTemplate(template, format)).catch(refuse);
        written++;
      }
      onProgress?.(finger / fingers);
    }
  });
  print(written, false, () => [
    `Wrote ${plural(written, "synthetic template")} of ${plural(fingers, "finger")} to ${out}.`,
  ]);
}
