import { eq } from "drizzle-orm";
import { mappings } from "@/db/schema/imports";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { mappingIdSchema } from "./schemas";

export const removeMapping = defineWrite({
  name: "remove-mapping",
  input: mappingIdSchema,
  permission: "lab.edit-mappings",
  async run({ tx, input: { mappingId } }) {
    const [row] = await tx.delete(mappings).where(eq(mappings.id, mappingId)).returning();
    const { name, kind } = found(row, "The mapping");
    return { result: null, audit: { record: { type: "mapping", id: mappingId }, before: { name, kind } } };
  },
});
