import { eq } from "drizzle-orm";
import { pick, pickBy } from "es-toolkit";
import { users } from "@/db/schema/users";
import { defineWrite } from "@/lib/platform/service";
import { withdrawLinksBy } from "./links";
import { emailTaken, loadUser, requireAnotherAdministrator, userRecord } from "./records";
import { updateUserSchema } from "./schemas";

export const updateUser = defineWrite({
  name: "update-user",
  input: updateUserSchema,
  permission: "lab.manage-users",
  current: ({ tx, input }) => loadUser(tx, input.userId),
  async run({ tx, input }, user) {
    const { name = user.name, email = user.email, role = user.role } = input;
    const changed = pickBy({ name, email, role }, (value, key) => value !== user[key]);
    const keys = Object.keys(changed) as (keyof typeof changed)[];
    if (keys.length === 0) return { result: null, audit: null };
    if (changed.email && (await tx.$count(users, eq(users.email, email))) > 0) throw emailTaken();
    if (changed.role && user.role === "administrator") {
      await requireAnotherAdministrator(tx, user.id);
      await withdrawLinksBy(tx, user.id);
    }
    await tx.update(users).set(changed).where(eq(users.id, user.id));
    return { result: null, audit: { record: userRecord(user), before: pick(user, keys), after: changed } };
  },
});
