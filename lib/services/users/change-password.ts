import { eq } from "drizzle-orm";
import { signIns, users } from "@/db/schema/users";
import { checkPassword, hashPassword } from "@/lib/platform/auth/passwords";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadUser } from "./records";
import { changePasswordSchema } from "./schemas";

/** Ends every sign-in of the user, the present one too, in case the old password was known to someone else. */
export const changePassword = defineWrite({
  name: "change-password",
  input: changePasswordSchema,
  permission: "lab.use",
  async run({ tx, actor, input }) {
    const { email, passwordHash } = await loadUser(tx, actor.id);
    if (!(await checkPassword(email, input.currentPassword, passwordHash))) {
      throw invalidField("currentPassword", "This is not your current password");
    }
    await tx
      .update(users)
      // The version stays, because no form that an administrator has open shows the password.
      .set({ passwordHash: await hashPassword(input.newPassword), version: users.version })
      .where(eq(users.id, actor.id));
    await tx.delete(signIns).where(eq(signIns.userId, actor.id));
    return { result: null, audit: { record: { type: "user", id: actor.id, name: actor.name } } };
  },
});
