import { stat } from "node:fs/promises";
import type { FileOptions } from "@/lib/formats/file-options";
import { type Folder, readFolder } from "@/lib/protocol/folder/read-folder";
import { withScratch } from "./scratch";

export async function withFolder(
  path: string,
  options: FileOptions,
  use: (folder: Folder) => Promise<void>,
): Promise<void> {
  if (!(await stat(path).catch(() => null))?.isFile()) return use(await readFolder(path, options));
  await withScratch(async (scratch) => {
    await (await import("@/lib/protocol/folder/zip")).unzipFolder({ path, name: path }, scratch);
    await use(await readFolder(scratch, options));
  });
}
