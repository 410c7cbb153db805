import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isGzipped, readBytes, type Source } from "./source";

/** Lends the path of a file that is not gzipped, for readers that seek. */
export async function withUnpacked<Result>(source: Source, use: (path: string) => Promise<Result>): Promise<Result> {
  return (await isGzipped(source)) ? withTemporaryFile(readBytes(source), use) : use(source.path);
}

export async function withTemporaryFile<Result>(
  content: AsyncIterable<Buffer | string>,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "upperbound-"));
  try {
    const path = join(folder, "unpacked");
    await writeFile(path, content);
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
