import { hash, verify } from "@node-rs/argon2";
import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import { recordFailures } from "./sign-in-history";
import { throttled } from "./throttle";

/** Argon2id, at the library's defaults. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** Takes as long without a hash as with one. */
export async function isPassword(password: string, passwordHash?: string | null): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}

async function storedHash(db: Database, { id }: Actor): Promise<string | null | undefined> {
  const [user] = await db.select({ passwordHash: users.passwordHash }).from(users).where(eq(users.id, id));
  return user?.passwordHash;
}

/** Refuses under `field` unless the password was right, and is still the user's. */
export type PasswordCheck = (tx: Database, field: string) => Promise<void>;

/** For a write that asks for the user's password: call it in `prepare`, and call its result in `run`. */
export async function checkOwnPassword(actor: Actor, password: string): Promise<PasswordCheck> {
  const checked = await storedHash(platform().db, actor);
  const target = { kind: "own-password", name: actor.id, userId: actor.id } as const;
  const failures = await throttled(target, () => isPassword(password, checked));
  await recordFailures(actor, "password, while signed in", failures);
  return async (tx, field) => {
    if (failures > 0 || (await storedHash(tx, actor)) !== checked)
      throw invalidField(field, "This is not your password");
  };
}
