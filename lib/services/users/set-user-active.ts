import { eq } from "drizzle-orm";
import { accountLinks, users } from "@/db/schema/users";
import { endSignInsOf } from "@/lib/platform/auth/sign-ins";
import { defineWrite } from "@/lib/platform/service";
import { withdrawLinksBy } from "./links";
import { loadUser, requireAnotherAdministrator, revokeTokensOf, userRecord } from "./records";
import { setUserActiveSchema } from "./schemas";

/** Deactivates a user, or lets them back in. Users are never deleted, because the audit trail names them. */
export const setUserActive = defineWrite({
  name: "set-user-active",
  input: setUserActiveSchema,
  permission: "lab.manage-users",
  current: ({ tx, input }) => loadUser(tx, input.userId),
  async run({ tx, input: { active } }, user) {
    if (!active) {
      await requireAnotherAdministrator(tx, user.id);
      await endSignInsOf(tx, user.id);
      await revokeTokensOf(tx, user.id);
      await tx.delete(accountLinks).where(eq(accountLinks.userId, user.id));
      await withdrawLinksBy(tx, user.id);
    }
    await tx.update(users).set({ active }).where(eq(users.id, user.id));
    return {
      result: null,
      audit: {
        record: userRecord(user),
        before: { active: user.active },
        after: { active },
      },
    };
  },
});
