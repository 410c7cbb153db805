import { access, constants, mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@/lib/formats/input-error";

export const cannotWrite = (path: string, cause: string): InputError =>
  new InputError(`${path} cannot be written: ${cause}.`);

/** For a `catch`. */
export const refuseWriting =
  (path: string) =>
  ({ code, message }: NodeJS.ErrnoException): never => {
    throw cannotWrite(path, code === "ENOENT" || code === "ENOTDIR" ? "there is no such folder" : message);
  };

/** Before the long work. `inputs` are the files that are read, and none of them is written over. */
export async function refuseIfUnwritable(path: string, inputs: string[] = []): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throw cannotWrite(path, "it is a folder");
  const kept = await Promise.all(inputs.map((input) => realpath(input).catch(() => "")));
  if (existing && kept.includes(await realpath(path))) throw cannotWrite(path, "it is one of the files to be read");
  await access(existing ? path : `${dirname(path)}/.`, constants.W_OK).catch(refuseWriting(path));
}

export const writeOut = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFile(path, content).catch(refuseWriting(path));

/** Makes the folder before the long work, and gives the function that fills it with text files. */
export async function prepareFolder(folder: string, inputs: string[] = []): Promise<(files: File[]) => Promise<void>> {
  await mkdir(folder, { recursive: true })
    .then(() => access(folder, constants.W_OK))
    .catch(refuseWriting(folder));
  return async (files) => {
    for (const { name } of files) await refuseIfUnwritable(join(folder, name), inputs);
    for (const file of files) await writeOut(join(folder, file.name), await file.text());
  };
}
