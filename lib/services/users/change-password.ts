import { checkOwnPassword, hashPassword } from "@/lib/platform/auth/passwords";
import { defineWrite } from "@/lib/platform/service";
import { replacePassword, userRecord } from "./records";
import { changePasswordSchema } from "./schemas";

/** Ends every sign-in of the user, the present one too, and their API tokens. */
export const changePassword = defineWrite({
  name: "change-password",
  input: changePasswordSchema,
  permission: "lab.use",
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.currentPassword),
  async run({ tx, actor, input, prepared: requirePassword }) {
    await requirePassword(tx, "currentPassword");
    await replacePassword(tx, actor.id, await hashPassword(input.newPassword));
    return { result: null, audit: { record: userRecord(actor) } };
  },
});
