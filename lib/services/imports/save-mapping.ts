import { mappings } from "@/db/schema/imports";
import { defineWrite } from "@/lib/platform/service";
import { findMapping } from "./saved-mappings";
import { saveMappingSchema } from "./schemas";

/** It replaces the lab's earlier mapping for the same columns. */
export const saveMapping = defineWrite({
  name: "save-mapping",
  input: saveMappingSchema,
  permission: "lab.edit-mappings",
  async run({ tx, actor, input }) {
    const earlier = await findMapping(tx, input);
    const values = { ...input, createdBy: actor.id, createdAt: new Date() };
    const [row] = await tx
      .insert(mappings)
      .values(values)
      .onConflictDoUpdate({ target: [mappings.kind, mappings.headerKey], set: values })
      .returning({ id: mappings.id });
    // Not the mapping itself, which quotes a file. Each import's own entry has the one that it used.
    const before = earlier && { name: earlier.name, kind: earlier.kind };
    const after = { name: input.name, kind: input.kind };
    return { result: { mappingId: row!.id }, audit: { record: { type: "mapping", id: row!.id }, before, after } };
  },
});
