import { delimiter, dirname, resolve } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { checkedJson, parseJson } from "@/lib/formats/json-text";
import { readJsonText } from "@/lib/formats/read-json-text";
import { BUILT_IN } from "./built-in/built-in-matcher";
import type { MatcherCommand, MatcherSpec } from "./matcher-spec";
import { type MatcherEntry, matchersFileSchema } from "./matchers-file";

type Particulars = Pick<MatcherCommand, "program" | "args" | "format" | "distance" | "failureScore"> & {
  name: string;
  notes: string[];
};

function particularsOf(entry: MatcherEntry, folder: string): Particulars {
  if (entry.preset === "bozorth3") {
    const notes = [
      "bozorth3 keeps only the 150 minutiae of highest quality, and scores 0 where a template has fewer than 10.",
    ];
    // Without -l it holds its scores back, and stops at 10,000.
    return { name: "NIST bozorth3", notes, program: entry.program, args: ["-l"], format: "xyt", distance: false };
  }
  if (entry.preset === "sourceafis") {
    // Each core gets a process of its own, so the collector needs no threads.
    const args = ["-XX:+UseSerialGC", "-cp", entry.classpath.map((path) => resolve(folder, path)).join(delimiter)];
    return { name: "SourceAFIS", notes: [], program: entry.program, args, format: "iso-2005", distance: false };
  }
  const [program, ...args] = entry.command;
  const distance = entry.scores === "distance";
  const notes = distance ? ["It prints distances, which are negated here so that higher is more alike."] : [];
  return { name: entry.id, notes, program, args, format: entry.format, distance, failureScore: entry.failureScore };
}

function specOf(entry: MatcherEntry, folder: string): MatcherSpec {
  const { id, preset = null, environment, timeLimitSeconds } = entry;
  const { name, notes, program, ...command } = particularsOf(entry, folder);
  return {
    label: { id, name: entry.name ?? name, notes: [...notes, ...entry.notes] },
    command: {
      ...command,
      preset,
      program: /[/\\]/.test(program) ? resolve(folder, program) : program,
      folder,
      environment,
      timeLimitSeconds,
    },
  };
}

/** The built-in matcher, and then those of the file. Nothing is run, so a page may call this. */
export async function loadMatchers(path: string | undefined): Promise<MatcherSpec[]> {
  const builtIn: MatcherSpec = { label: BUILT_IN, command: null };
  if (!path) return [builtIn];
  const given = parseJson(path, await readJsonText({ path, name: path }));
  const { matchers } = checkedJson(path, matchersFileSchema, given);
  return [builtIn, ...matchers.map((entry) => specOf(entry, dirname(resolve(path))))];
}

export function matcherWithId(specs: MatcherSpec[], id: string): MatcherSpec {
  const found = specs.find(({ label }) => label.id === id);
  if (found) return found;
  const ids = specs.map(({ label }) => label.id).join(", ");
  throw new InputError(`There is no matcher ${JSON.stringify(id)}. Choose from ${ids}, or add it to a matchers file.`);
}
