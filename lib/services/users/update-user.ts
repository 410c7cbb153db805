import { eq } from "drizzle-orm";
import { pick, pickBy } from "es-toolkit";
import { auditEntries } from "@/db/schema/audit";
import { type User, users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { noteNamesake } from "./handovers";
import { withdrawLinksBy } from "./links";
import { emailTaken, loadUser, requireAnotherAdministrator, userRecord } from "./records";
import { updateUserSchema } from "./schemas";

async function hasBeenUsed(tx: Database, { id, passwordHash }: User): Promise<boolean> {
  return passwordHash !== null || (await tx.$count(auditEntries, eq(auditEntries.actorId, id))) > 0;
}

export const updateUser = defineWrite({
  name: "update-user",
  input: updateUserSchema,
  permission: "lab.manage-users",
  current: ({ tx, input }) => loadUser(tx, input.userId),
  async run({ tx, actor, input }, user) {
    const { name = user.name, email = user.email, role = user.role } = input;
    const changed = pickBy({ name, email, role }, (value, key) => value !== user[key]);
    const keys = Object.keys(changed) as (keyof typeof changed)[];
    if (keys.length === 0) return { result: null, audit: null };
    // Otherwise an administrator could act under another's name, or have single sign-on hand over their account.
    if ((changed.name || changed.email) && (await hasBeenUsed(tx, user)))
      throw new ServiceError("conflict", "This account has been used, so its name and email address are fixed.");
    if (changed.name) await noteNamesake(tx, { id: user.id, name }, actor.id);
    if (changed.email && (await tx.$count(users, eq(users.email, email))) > 0) throw emailTaken();
    if (changed.role && user.role === "administrator") {
      await requireAnotherAdministrator(tx, user.id);
      await withdrawLinksBy(tx, user.id);
    }
    await tx.update(users).set(changed).where(eq(users.id, user.id));
    return { result: null, audit: { record: userRecord(user), before: pick(user, keys), after: changed } };
  },
});
