import { users } from "@/db/schema/users";
import { foldWord } from "@/lib/formats/words";
import { defineWrite } from "@/lib/platform/service";
import { noteHandover } from "./handovers";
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
    const others = await tx.select({ name: users.name }).from(users);
    const user = await insertUser(tx, input);
    // A report names people, so a second account under one name is as good as the first.
    if (others.some(({ name }) => foldWord(name) === foldWord(user.name))) await noteHandover(tx, user.id, actor.id);
    const link = await issueLink(tx, user.id, "invitation", actor.id);
    return { result: { userId: user.id, ...link }, audit: { record: userRecord(user), after: input } };
  },
});
