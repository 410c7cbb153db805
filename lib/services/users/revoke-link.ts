import { eq } from "drizzle-orm";
import { accountLinks } from "@/db/schema/users";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadUser, userRecord } from "./records";
import { userSchema } from "./schemas";

export const revokeLink = defineWrite({
  name: "revoke-link",
  input: userSchema,
  permission: "lab.manage-users",
  async run({ tx, input }) {
    const user = await loadUser(tx, input.userId);
    if (user.passwordHash)
      throw new ServiceError("conflict", "The link has been used already. To keep this user out, deactivate them.");
    const [revoked] = await tx.delete(accountLinks).where(eq(accountLinks.userId, user.id)).returning();
    return { result: null, audit: revoked ? { record: userRecord(user) } : null };
  },
});
