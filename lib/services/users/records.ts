import { and, eq, ne } from "drizzle-orm";
import type { z } from "zod";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import type { Change } from "@/lib/platform/audit";
import { hashPassword } from "@/lib/platform/auth/passwords";
import { found, invalidField, ServiceError } from "@/lib/platform/errors";
import type { createUserSchema } from "./schemas";

export async function loadUser(db: Database, userId: string): Promise<typeof users.$inferSelect> {
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  return found(user, "The user");
}

export async function insertUser(
  tx: Database,
  { password, ...account }: z.output<typeof createUserSchema>,
): Promise<{ result: { userId: string }; audit: Change }> {
  const [user] = await tx
    .insert(users)
    .values({ ...account, passwordHash: await hashPassword(password) })
    .onConflictDoNothing()
    .returning({ id: users.id });
  if (!user) throw invalidField("email", "Another user has this email address");
  return { result: { userId: user.id }, audit: { record: { type: "user", id: user.id }, after: account } };
}

/** Call it before a user stops being an active administrator. */
export async function requireAnotherAdministrator(tx: Database, userId: string): Promise<void> {
  const others = await tx.$count(users, and(eq(users.role, "administrator"), users.active, ne(users.id, userId)));
  if (others === 0) throw new ServiceError("conflict", "This is the last administrator. Appoint another first.");
}
