import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isGzipped, readBytes, type Source } from "./source";

/** Lends the path of a file that is not gzipped, for readers that seek. */
export async function withUnpacked<Result>(source: Source, use: (path: string) => Promise<Result>): Promise<Result> {
  if (!(await isGzipped(source))) return use(source.path);
  const folder = await mkdtemp(join(tmpdir(), "upperbound-"));
  try {
    const path = join(folder, "unpacked");
    await writeFile(path, readBytes(source));
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
