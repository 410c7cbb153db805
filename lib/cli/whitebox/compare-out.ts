import { copyFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { cannotWrite, refuseIfUnwritable, refuseWriting } from "@/lib/cli/out-files";
import { isClutter } from "@/lib/whitebox/prints/template-files";

/** Checks the place before the long work, and gives the function that puts a finished file there, whole or not at all. */
export async function prepareOut(out: string, inputs: string[]): Promise<(finished: string) => Promise<void>> {
  await refuseIfUnwritable(out, inputs);
  const target = await realpath(out).catch(async () => join(await realpath(dirname(out)), basename(out)));
  // Renaming would replace a device.
  if ((await stat(target).catch(() => null))?.isFile() === false) throw cannotWrite(out, "it is a device");
  for (const input of inputs) {
    const within = relative(await realpath(input).catch(() => input), target).replaceAll(sep, "/");
    if (!within.startsWith("../") && !isAbsolute(within) && !isClutter(within))
      throw cannotWrite(out, "among the templates, its name must end in .csv");
  }

  return async (finished) => {
    const beside = join(dirname(target), `.upperbound-${process.pid}`);
    await copyFile(finished, beside)
      .then(() => rename(beside, target))
      .catch(refuseWriting(out))
      .finally(() => rm(beside, { force: true }));
  };
}
