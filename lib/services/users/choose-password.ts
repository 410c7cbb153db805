import { eq } from "drizzle-orm";
import { accountLinks } from "@/db/schema/users";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { defineWrite } from "@/lib/platform/service";
import { userOfLink } from "./links";
import { replacePassword, userRecord } from "./records";
import { choosePasswordSchema } from "./schemas";

/** Uses up the link of an invitation or a reset. */
export const choosePassword = defineWrite({
  name: "choose-password",
  input: choosePasswordSchema,
  permission: "anyone",
  prepare: ({ db, input }) => userOfLink(db, input.token).then(() => hashPassword(input.password)),
  async run({ tx, input, prepared: passwordHash }) {
    const user = await userOfLink(tx, input.token);
    await tx.delete(accountLinks).where(eq(accountLinks.userId, user.id));
    await replacePassword(tx, user.id, passwordHash);
    return { result: null, audit: { record: userRecord(user) } };
  },
});
