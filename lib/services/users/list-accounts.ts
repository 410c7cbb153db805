import { and, eq, gt, isNotNull } from "drizzle-orm";
import { accountLinks, users } from "@/db/schema/users";
import { hasSecondFactor } from "@/lib/platform/auth/second-factor-policy";
import { actorColumns } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import { noInputSchema } from "@/lib/services/schemas";
import type { UserView } from "./list-users";

export interface AccountView extends UserView {
  hasPassword: boolean;
  hasSecondFactor: boolean;
  /** Null without a link that still works. */
  linkExpiresAt: Date | null;
}

/** The users, with what only administrators may know of how each signs in. */
export const listAccounts = defineRead({
  name: "list-accounts",
  input: noInputSchema,
  permission: "lab.manage-users",
  run: async ({ db }): Promise<AccountView[]> =>
    db
      .select({
        ...actorColumns,
        active: users.active,
        version: users.version,
        hasPassword: isNotNull(users.passwordHash).mapWith(Boolean),
        hasSecondFactor,
        linkExpiresAt: accountLinks.expiresAt,
      })
      .from(users)
      .leftJoin(accountLinks, and(eq(accountLinks.userId, users.id), gt(accountLinks.expiresAt, new Date())))
      .orderBy(users.name, users.email),
});
