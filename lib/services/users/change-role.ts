import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { defineWrite } from "@/lib/platform/service";
import { withdrawLinksBy } from "./links";
import { loadUser, requireAnotherAdministrator, userRecord } from "./records";
import { changeRoleSchema } from "./schemas";

export const changeRole = defineWrite({
  name: "change-role",
  input: changeRoleSchema,
  permission: "lab.manage-users",
  current: ({ tx, input }) => loadUser(tx, input.userId),
  async run({ tx, input: { role } }, user) {
    if (role !== "administrator") {
      await requireAnotherAdministrator(tx, user.id);
      await withdrawLinksBy(tx, user.id);
    }
    await tx.update(users).set({ role }).where(eq(users.id, user.id));
    return {
      result: null,
      audit: { record: userRecord(user), before: { role: user.role }, after: { role } },
    };
  },
});
