import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { access, constants, mkdir, readdir, stat } from "node:fs/promises";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { attempt } from "es-toolkit";
import { hashFile } from "@/lib/formats/hash-file";
import { InputError } from "@/lib/formats/input-error";
import type { MatcherCommand, MatcherSpec } from "@/lib/whitebox/matchers/matcher-spec";
import type { ShardResult } from "@/lib/whitebox/study/reduce-shard";

interface SavedShards {
  load(at: number): ShardResult | undefined;
  save(at: number, result: ShardResult): void;
}

/** In a Java class path, * stands for a folder's files. */
async function withWildcard(path: string): Promise<string[]> {
  if (basename(path) !== "*") return [path];
  return (await readdir(dirname(path)).catch(() => [])).sort().map((name) => join(dirname(path), name));
}

/** A matcher can be replaced under its name, so its program and every file that its arguments name are hashed. */
async function filesOf({ program, args, folder, environment }: MatcherCommand): Promise<(string | null)[]> {
  const searched = (environment.PATH ?? process.env.PATH ?? "").split(delimiter).map((each) => resolve(each, program));
  const paths = args.flatMap((arg) => arg.split(delimiter)).map((path) => resolve(folder, path));
  const named = (await Promise.all(paths.map(withWildcard))).flat();
  const hashOf = async (path: string): Promise<string | null> => ((await stat(path)).isFile() ? hashFile(path) : null);
  const hashes = await Promise.all([...new Set([...searched, ...named])].map((path) => hashOf(path).catch(() => null)));
  return hashes.filter(Boolean);
}

/** A folder is named by the hash of all that its results depend on, so other work is never found, and never lost. */
export async function openSavedShards(work: string, binding: string[], { command }: MatcherSpec): Promise<SavedShards> {
  // A run that the time limit stopped is resumed with a longer one.
  const matcher = command && [{ ...command, timeLimitSeconds: null }, await filesOf(command)];
  const hash = createHash("sha256").update(JSON.stringify([binding, matcher]));
  const folder = join(work, hash.digest("hex").slice(0, 32));
  const refuse = ({ message }: Error): never => {
    throw new InputError(`The work cannot be saved in ${work}: ${message}.`);
  };
  await mkdir(folder, { recursive: true })
    .then(() => access(folder, constants.W_OK))
    .catch(refuse);

  const pathOf = (at: number): string => join(folder, `${at}.json`);
  return {
    // A file that an interruption cut short is no JSON, and its shard is done again.
    load: (at) => attempt(() => JSON.parse(readFileSync(pathOf(at), "utf8")) as ShardResult)[1] ?? undefined,
    save(at, result) {
      const [error] = attempt<void, Error>(() => writeFileSync(pathOf(at), JSON.stringify(result)));
      if (error) refuse(error);
    },
  };
}
