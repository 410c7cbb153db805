import { hash } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { hashFile } from "@/lib/formats/hash-file";
import type { MatcherCommand, MatcherSpec } from "./matcher-spec";

/** Every shard asks, so a file is read again only when it has been touched. */
const hashes = new LRUCache<string, string, string>({
  max: 1000,
  fetchMethod: (_key, _stale, { context: path }) => hashFile(path),
});

async function hashIfFile(path: string): Promise<string | null> {
  const found = await stat(path);
  const key = [path, found.ino, found.size, found.ctimeMs].join();
  return found.isFile() ? hashes.forceFetch(key, { context: path }) : null;
}

/** In a Java class path, * stands for a folder's files. */
async function withWildcard(path: string): Promise<string[]> {
  if (basename(path) !== "*") return [path];
  return (await readdir(dirname(path)).catch(() => [])).sort().map((name) => join(dirname(path), name));
}

async function filesOf({ program, args, folder, environment }: MatcherCommand): Promise<(string | null)[]> {
  const searched = (environment.PATH ?? process.env.PATH ?? "").split(delimiter).map((each) => resolve(each, program));
  const paths = args.flatMap((arg) => arg.split(delimiter)).map((path) => resolve(folder, path));
  const named = (await Promise.all(paths.map(withWildcard))).flat();
  const all = [...new Set([...searched, ...named])];
  return (await Promise.all(all.map((path) => hashIfFile(path).catch(() => null)))).filter(Boolean);
}

/**
 * A SHA-256 of `context` and of all that is known to decide a matcher's scores: its entry, its program and every file
 * that its arguments name. A new name, note or time limit changes no score, and costs no finished work.
 */
export async function hashMatcher({ command }: MatcherSpec, context: unknown): Promise<string> {
  const matcher = command && [{ ...command, timeLimitSeconds: null }, await filesOf(command)];
  return hash("sha256", JSON.stringify([context, matcher]));
}
