import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import { appendAudit, LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { type AccountLink, issueLink, withdrawLinksBy } from "./links";
import { resetAccess, userRecord } from "./records";

/** No service, so that no route can reach it: the right to call it is access to the server's data. */
export function recoverAdministrator(db: Database, address: string): Promise<AccountLink> {
  return db.transaction(async (tx) => {
    await lockChain(tx, LAB_CHAIN);
    const administrators = await tx.select().from(users).where(eq(users.role, "administrator")).orderBy(users.email);
    if (administrators.length === 0)
      throw new InputError("There is no administrator yet. Start the server, which prints a link that creates one.");
    const user = administrators.find(({ email }) => email === address.trim().toLowerCase());
    if (!user) {
      const known = administrators.map(({ email }) => email).join(", ");
      throw new InputError(`No administrator has the address ${address}. The administrators are: ${known}.`);
    }
    await tx.update(users).set({ active: true }).where(eq(users.id, user.id));
    await resetAccess(tx, user.id, true);
    await withdrawLinksBy(tx, user.id);
    await appendAudit(tx, LAB_CHAIN, null, "recover-administrator", {
      record: userRecord(user),
      before: { active: user.active },
      after: { active: true, secondFactorCleared: true },
    });
    return issueLink(tx, user.id, "recovery", null);
  });
}
