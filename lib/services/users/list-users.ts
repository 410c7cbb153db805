import { users } from "@/db/schema/users";
import { actorColumns } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";

export interface UserView extends Actor {
  active: boolean;
  version: number;
}

export const listUsers = defineRead({
  name: "list-users",
  input: noInputSchema,
  permission: "lab.list-users",
  run: async ({ db }): Promise<UserView[]> =>
    db
      .select({ ...actorColumns, active: users.active, version: users.version })
      .from(users)
      .orderBy(users.name, users.email),
});
