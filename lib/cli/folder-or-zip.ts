import { stat } from "node:fs/promises";
import { type Folder, readFolder } from "@/lib/protocol/folder/read-folder";
import { type FileFlags, fileOptionsOf } from "./file-flags";
import { withScratch } from "./scratch";

export async function withFolder<Result>(
  path: string,
  options: FileFlags,
  use: (folder: Folder) => Promise<Result>,
): Promise<Result> {
  const given = await fileOptionsOf(options);
  if (!(await stat(path).catch(() => null))?.isFile()) return use(await readFolder(path, given));
  return withScratch(async (scratch) => {
    await (await import("@/lib/protocol/folder/unzip-folder")).unzipFolder({ path, name: path }, scratch);
    return use(await readFolder(scratch, given));
  });
}
