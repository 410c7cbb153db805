import { uniq } from "es-toolkit";
import { z } from "zod";
import { type InputFile, MOST_LINE_CHARACTERS, type Particulars, particularsSchema } from "../particulars";

export const reportJsonSchema = particularsSchema.extend({
  /** The SHA-256, by name, of the crew, log and score files that an export made from `inputs`. */
  exported: z.record(z.string(), z.hash("sha256")).default({}),
});
export type ReportJson = z.infer<typeof reportJsonSchema>;

type Hashed = Pick<InputFile, "name" | "sha256">;

/** The names of the files that were changed, added or removed since the export. */
export function changedSinceExport({ exported }: ReportJson, present: Hashed[]): string[] {
  const [then, now] = [new Map(Object.entries(exported)), new Map(present.map(({ name, sha256 }) => [name, sha256]))];
  return [...new Set([...then.keys(), ...now.keys()])].filter((name) => then.get(name) !== now.get(name));
}

/**
 * An export's files stand for the lab's originals only while they are untouched. Otherwise the report lists the files
 * that were read, with whatever report.json says about those very bytes, and the files that no longer count.
 */
export function particularsOf(json: ReportJson, present: InputFile[]): Particulars {
  const { exported, ...particulars } = json;
  const { inputs } = particulars;
  if (present.length > 0 && changedSinceExport(json, present).length === 0) return particulars;
  const described = present.map((file) => {
    const stated = inputs.find(({ sha256, withdrawn }) => sha256 === file.sha256 && !withdrawn);
    return stated ? { ...stated, kind: file.kind, rows: file.rows } : file;
  });
  return { ...particulars, inputs: [...described, ...inputs.filter(({ withdrawn }) => withdrawn)] };
}

/**
 * Who supplied one of a folder's files, as far as report.json can still say. An export writes each score file on its
 * own, in the order of `inputs`, and all the logs as one. `siblings` are the folder's files of that kind.
 */
export function originOf(
  { inputs, exported }: ReportJson,
  file: Hashed & Pick<InputFile, "kind">,
  siblings: Hashed[],
): Pick<InputFile, "supplier" | "sdkVersion"> {
  const counted = inputs.filter(({ kind, withdrawn }) => kind === file.kind && !withdrawn);
  const isExport = siblings.every(({ name, sha256 }) => exported[name] === sha256);
  const sources = !isExport
    ? counted.filter(({ sha256 }) => sha256 === file.sha256)
    : file.kind === "log"
      ? counted
      : counted.filter((_, at) => siblings.length === counted.length && siblings[at]!.name === file.name);
  const all = (field: "supplier" | "sdkVersion"): string =>
    uniq(sources.map((source) => source[field]).filter(Boolean))
      .join("; ")
      .slice(0, MOST_LINE_CHARACTERS);
  return { supplier: all("supplier"), sdkVersion: all("sdkVersion") };
}
