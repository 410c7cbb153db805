import { z } from "zod";
import { refuseFile } from "@/lib/formats/input-error";
import { checkedJson, parseJson } from "@/lib/formats/json-text";
import { type Mapping, mappingSchema } from "@/lib/formats/mapping";
import { FILE_KINDS, type FileKind } from "@/lib/formats/target-columns";
import { readJsonText } from "@/lib/formats/read-json-text";

const mappingFileSchema = mappingSchema.extend({ kind: z.enum(FILE_KINDS).optional() });

export async function readMappings(paths: string[], onlyKind?: FileKind): Promise<Partial<Record<FileKind, Mapping>>> {
  const mappings: Partial<Record<FileKind, Mapping>> = {};
  for (const path of paths) {
    const source = { path, name: path };
    const { kind = onlyKind, ...mapping } = checkedJson(
      path,
      mappingFileSchema,
      parseJson(path, await readJsonText(source)),
    );
    if (!kind) throw refuseFile(source, `it needs a "kind", which is one of: ${FILE_KINDS.join(", ")}`);
    if (onlyKind && kind !== onlyKind)
      throw refuseFile(source, `its kind is ${kind}, and this command reads ${onlyKind}`);
    if (mappings[kind]) throw refuseFile(source, `it is the second mapping of the kind ${kind}`);
    mappings[kind] = mapping;
  }
  return mappings;
}
