import { and, eq } from "drizzle-orm";
import { mappings } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { FileKind } from "@/lib/formats/target-columns";
import type { JobContext } from "@/lib/platform/jobs/job";
import { runTask } from "@/lib/services/run-task";
import type { ImportPayload } from "./import.job";

/** The vendor's data have the columns of any score file. */
export function columnsKindOf({ kind }: ImportPayload): FileKind | "folder" {
  return kind === "vendor" ? "scores" : kind;
}

export async function findMapping(
  db: Database,
  { kind, headerKey }: { kind: FileKind; headerKey: string },
): Promise<typeof mappings.$inferSelect | undefined> {
  const [saved] = await db
    .select()
    .from(mappings)
    .where(and(eq(mappings.kind, kind), eq(mappings.headerKey, headerKey)));
  return saved;
}

/**
 * The payload with the lab's mapping for these columns. Only a preview uses one unasked, since it shows that it did.
 * Without a header, nothing but the number of columns is alike, so such a mapping is only offered.
 */
export async function withSavedMapping(
  { db, payload, signal }: JobContext<ImportPayload>,
  path: string,
): Promise<ImportPayload> {
  const { name, options, step } = payload;
  const kind = columnsKindOf(payload);
  if (step !== "preview" || kind === "folder" || options.mapping || options.listOf) return payload;
  if ((await db.$count(mappings, eq(mappings.kind, kind))) === 0) return payload;
  const file = await runTask("describeColumns", { source: { path, name }, kind, options }, { signal });
  const saved = await findMapping(db, file);
  if (!saved || saved.mapping.headerless || file.guess.headerless) return payload;
  return { ...payload, options: { ...options, mapping: saved.mapping }, mappingName: saved.name };
}
