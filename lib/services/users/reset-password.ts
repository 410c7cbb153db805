import { and, eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { hasSecondFactor } from "@/lib/platform/auth/second-factor-policy";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { noteHandover } from "./handovers";
import { issueLink, withdrawLinksBy } from "./links";
import { loadUser, requireAnotherAdministrator, resetAccess, userRecord } from "./records";
import { resetPasswordSchema } from "./schemas";

export const resetPassword = defineWrite({
  name: "reset-password",
  input: resetPasswordSchema,
  permission: "lab.manage-users",
  shownOnce: true,
  async run({ tx, actor, input: { userId, clearSecondFactor } }) {
    const user = await loadUser(tx, userId);
    // Otherwise an unattended browser would be enough to take the account over.
    if (userId === actor.id) throw new ServiceError("conflict", "Change your own password on your account page.");
    if (!user.active) throw new ServiceError("conflict", "Reactivate this user first.");
    await requireAnotherAdministrator(tx, userId);
    await resetAccess(tx, userId, clearSecondFactor);
    await withdrawLinksBy(tx, userId);
    // Where the user's one-time codes stand, the link alone lets nobody in.
    if ((await tx.$count(users, and(eq(users.id, userId), hasSecondFactor))) === 0)
      await noteHandover(tx, userId, actor.id);
    return {
      result: await issueLink(tx, userId, "reset", actor.id),
      audit: { record: userRecord(user), after: { secondFactorCleared: clearSecondFactor } },
    };
  },
});
