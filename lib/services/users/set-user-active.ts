import { eq } from "drizzle-orm";
import { signIns, users } from "@/db/schema/users";
import { defineWrite } from "@/lib/platform/service";
import { loadUser, requireAnotherAdministrator } from "./records";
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
      await tx.delete(signIns).where(eq(signIns.userId, user.id));
    }
    await tx.update(users).set({ active }).where(eq(users.id, user.id));
    return {
      result: null,
      audit: {
        record: { type: "user", id: user.id, name: user.name },
        before: { active: user.active },
        after: { active },
      },
    };
  },
});
