import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { isOpen, loadHandover, noteHandover } from "./handovers";
import { issueLink } from "./links";
import { loadUser, userRecord } from "./records";
import { userSchema } from "./schemas";

/** For a user whose link was lost, has expired or was revoked. */
export const renewLink = defineWrite({
  name: "renew-link",
  input: userSchema,
  permission: "lab.manage-users",
  shownOnce: true,
  async run({ tx, actor, input }) {
    const user = await loadUser(tx, input.userId);
    if (!user.active) throw new ServiceError("conflict", "Reactivate this user first.");
    if (user.passwordHash) throw new ServiceError("conflict", "This user has chosen a password. Reload the page.");
    if (isOpen(await loadHandover(tx, user.id))) await noteHandover(tx, user.id, actor.id);
    return { result: await issueLink(tx, user.id, "invitation", actor.id), audit: { record: userRecord(user) } };
  },
});
