import { compareText } from "@/lib/formats/comparison";
import { InputError, refuseFile } from "@/lib/formats/input-error";
import { nameSplitter } from "@/lib/formats/name-pattern";

export interface FingerName {
  subject: string;
  /** Empty unless a pattern gives it. */
  instance: string;
}

/** Numbers by their value, and the same whatever the locale or the file system. */
export function byName(one: string, other: string): number {
  const key = (name: string): string => name.normalize().replace(/\d+/g, (digits) => digits.padStart(30, "0"));
  return compareText(key(one), key(other)) || compareText(one, other);
}

const withoutExtension = (name: string): string => name.replace(/\.[a-z][^./_]*$/i, "");

/** Zipping a folder puts its name before every file's. */
function withoutSharedFolders(names: string[]): string[] {
  const folder = names[0]!.slice(0, names[0]!.indexOf("/") + 1);
  if (!folder || !names.every((name) => name.startsWith(folder))) return names;
  return withoutSharedFolders(names.map((name) => name.slice(folder.length)));
}

function byPattern(names: string[], pattern: string): FingerName[] {
  const split = nameSplitter(pattern);
  return names.map((name) => {
    const parts = split(withoutExtension(name)) ?? split(name);
    if (!parts) throw refuseFile({ name }, `its name does not fit the pattern ${pattern}`);
    return { subject: parts.subject!, instance: parts.instance ?? "" };
  });
}

/** `101_3.iso` and `101/3.iso` are both of finger 101. A lone `a.iso` is a finger of its own. */
function byCustom(names: string[]): FingerName[] {
  const firstOf = new Map<string, { name: string; folder: string }>();
  return names.map((name) => {
    const folder = name.slice(0, Math.max(0, name.lastIndexOf("/")));
    const stem = withoutExtension(name.slice(name.lastIndexOf("/") + 1));
    const subject = /^(.+)_[^_]+$/.exec(stem)?.[1] ?? (folder || stem);
    const first = firstOf.get(subject) ?? { name, folder };
    if (first.folder !== folder)
      throw new InputError(
        `The names do not say whether ${first.name} and ${name} are of one finger. Take one folder at a time, or give ` +
          `a name pattern: "{subject}_{*}" if they are, "{subject}/{*}" if each folder is a finger.`,
      );
    firstOf.set(subject, first);
    return { subject, instance: "" };
  });
}

/** The finger of each file. */
export function fingerNames(paths: string[], pattern?: string): FingerName[] {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const twin = seen.get(withoutExtension(path));
    if (twin) throw new InputError(`${twin} and ${path} look like one print twice. Keep one of them.`);
    seen.set(withoutExtension(path), path);
  }
  const names = withoutSharedFolders(paths).map((name) => name.normalize());
  return pattern ? byPattern(names, pattern) : byCustom(names);
}
