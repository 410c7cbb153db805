import { writeFile } from "node:fs/promises";
import { cannotWrite } from "@/lib/cli/out-files";
import { refuseFile } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { readViews } from "@/lib/whitebox/formats/read-template";
import { writeTemplate } from "@/lib/whitebox/formats/write-template";
import { readTemplateFile } from "@/lib/whitebox/prints/template-files";
import type { TemplateFormat } from "@/lib/whitebox/template";

export async function convertCommand(
  path: string,
  out: string,
  options: { to: TemplateFormat; view?: number },
): Promise<void> {
  const source = { path, name: path };
  const views = readViews(await readTemplateFile(source), path);
  const view = options.view === undefined && views.length > 1 ? undefined : views[(options.view ?? 1) - 1];
  if (!view) throw refuseFile(source, `it holds ${plural(views.length, "view")}. Choose one with --view`);
  await writeFile(out, writeTemplate(view.template, options.to), { flag: "wx" }).catch(
    ({ code, message }: NodeJS.ErrnoException) => {
      throw cannotWrite(out, code === "EEXIST" ? "it exists already" : message);
    },
  );
}
