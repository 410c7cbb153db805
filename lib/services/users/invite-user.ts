import { defineWrite } from "@/lib/platform/service";
import { noteNamesake } from "./handovers";
import { issueLink } from "./links";
import { insertUser, userRecord } from "./records";
import { inviteUserSchema } from "./schemas";

/** The account exists at once, so it can be added to campaigns, but has no password until its link is used. */
export const inviteUser = defineWrite({
  name: "invite-user",
  input: inviteUserSchema,
  permission: "lab.manage-users",
  shownOnce: true,
  async run({ tx, actor, input }) {
    const user = await insertUser(tx, input);
    await noteNamesake(tx, user, actor.id);
    const link = await issueLink(tx, user.id, "invitation", actor.id);
    return { result: { userId: user.id, ...link }, audit: { record: userRecord(user), after: input } };
  },
});
