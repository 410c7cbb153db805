import type { FileOptions } from "@/lib/formats/file-options";
import type { FileKind } from "@/lib/formats/target-columns";

/** `FileOptions` as they are typed, where some are the paths of files. */
export interface FileFlags extends Omit<FileOptions, "mapping" | "subjects"> {
  mapping?: string[];
  subjects?: string;
}

/** The options for each kind of file. `onlyKind` is for a command that reads no other. */
export async function fileOptionsOf(
  { mapping: paths = [], subjects: path, ...flags }: FileFlags,
  onlyKind?: FileKind,
): Promise<(kind: FileKind) => FileOptions> {
  const mappings = paths.length > 0 ? await (await import("./mapping-files")).readMappings(paths, onlyKind) : {};
  const subjects =
    path && (await (await import("@/lib/formats/subject-table")).readSubjectTable({ path, name: path }, flags));
  return (kind) => ({ ...flags, ...(subjects && { subjects }), ...(mappings[kind] && { mapping: mappings[kind] }) });
}
