import { eq, getTableColumns } from "drizzle-orm";
import { mappings } from "@/db/schema/imports";
import { users } from "@/db/schema/users";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";

export type MappingView = typeof mappings.$inferSelect & { savedBy: string };

export const listMappings = defineRead({
  name: "list-mappings",
  input: noInputSchema,
  permission: "lab.edit-mappings",
  run: ({ db }): Promise<MappingView[]> =>
    db
      .select({ ...getTableColumns(mappings), savedBy: users.name })
      .from(mappings)
      .innerJoin(users, eq(users.id, mappings.createdBy))
      .orderBy(mappings.name),
});
