import { readFile, writeFile } from "node:fs/promises";
import { InputError, refuseFile } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { sizeOf } from "@/lib/formats/source";
import { readViews, refuseIfNoTemplateSize } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import type { TemplateFormat } from "@/lib/whitebox/template";

export async function convertCommand(
  path: string,
  out: string,
  options: { to: TemplateFormat; view?: number },
): Promise<void> {
  const source = { path, name: path };
  refuseIfNoTemplateSize(await sizeOf(source), path);
  const views = readViews(
    await readFile(path).catch((error: Error) => Promise.reject(refuseFile(source, error.message))),
    path,
  );
  const view = options.view === undefined && views.length > 1 ? undefined : views[(options.view ?? 1) - 1];
  if (!view) throw refuseFile(source, `it holds ${plural(views.length, "view")}. Choose one with --view`);
  await writeFile(out, writeTemplate(view.template, options.to), { flag: "wx" }).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      throw new InputError(`${out} cannot be written: ${code === "EEXIST" ? "it exists already" : message}.`);
    },
  );
}
