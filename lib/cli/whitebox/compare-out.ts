import { access, constants, copyFile, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep, basename } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { isClutter } from "@/lib/whitebox/prints/template-files";

/** Checks the place before the long work, and gives the function that puts a finished file there, whole or not at all. */
export async function prepareOut(out: string, inputs: string[]): Promise<(finished: string) => Promise<void>> {
  const refuse = ({ message }: Pick<Error, "message">): never => {
    throw new InputError(`The scores cannot be written to ${out}: ${message}.`);
  };
  const folder = await realpath(dirname(out)).catch(() => refuse({ message: "there is no such folder" }));
  const target = await realpath(out).catch(() => join(folder, basename(out)));
  if ((await stat(target).catch(() => null))?.isFile() === false) refuse({ message: "it is a folder or a device" });
  for (const input of inputs) {
    const within = relative(await realpath(input).catch(() => resolve(input)), target).replaceAll(sep, "/");
    if (!within) refuse({ message: "that is an input" });
    if (!within.startsWith("../") && !isAbsolute(within) && !isClutter(within))
      refuse({ message: "among the templates, its name must end in .csv" });
  }
  await access(dirname(target), constants.W_OK).catch(refuse);

  return async (finished) => {
    const beside = join(dirname(target), `.upperbound-${process.pid}`);
    await copyFile(finished, beside)
      .then(() => rename(beside, target))
      .catch(refuse)
      .finally(() => rm(beside, { force: true }));
  };
}
