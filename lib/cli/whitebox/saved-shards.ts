import { readFileSync, writeFileSync } from "node:fs";
import { access, constants, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { attempt } from "es-toolkit";
import { InputError } from "@/lib/formats/input-error";
import type { ShardResult } from "@/lib/whitebox/study/reduce-shard";

interface SavedShards {
  load(at: number): ShardResult | undefined;
  save(at: number, result: ShardResult): void;
}

/** `hash` is of all that the results depend on, and names their folder, so other work is never found, and never lost. */
export async function openSavedShards(work: string, hash: string): Promise<SavedShards> {
  const folder = join(work, hash.slice(0, 32));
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
