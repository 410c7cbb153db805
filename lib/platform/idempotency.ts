import { and, eq } from "drizzle-orm";
import { omitBy } from "es-toolkit";
import { idempotencyKeys } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { ServiceError } from "./errors";
import { keyedHash } from "./keyed-hash";

const keyInUse = (): Error =>
  new ServiceError("conflict", "An earlier, different request used the same idempotency key.");

/** A backup holds both a request's hash and the key to it, which would let a password be guessed past Argon2. */
export function withoutPasswords(input: unknown): object {
  return omitBy(input as Record<string, unknown>, (_, field) => /password$/i.test(field));
}

/**
 * Runs `write` the first time that a user sends a key, and gives its result again to every retry.
 * A result that is `shownOnce` is not kept, so its retry is refused.
 */
export async function oncePerKey<Result>(
  tx: Database,
  { userId, key, request, shownOnce }: { userId: string; key: string; request: unknown; shownOnce?: boolean },
  write: () => Promise<Result>,
): Promise<Result> {
  // Keyed, because a request may hold a name.
  const requestHash = keyedHash("request", JSON.stringify(request));
  const [earlier] = await tx
    .select()
    .from(idempotencyKeys)
    .where(and(eq(idempotencyKeys.userId, userId), eq(idempotencyKeys.key, key)));
  if (earlier?.requestHash === requestHash) {
    if (!shownOnce) return earlier.outcome.result as Result;
    throw new ServiceError("conflict", "This was done, but its secret is shown only once. Reload and make a new one.");
  }
  if (earlier) throw keyInUse();

  const result = await write();
  const kept = await tx
    .insert(idempotencyKeys)
    .values({ userId, key, requestHash, outcome: { result: shownOnce ? null : result } })
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key });
  // Writes to two campaigns hold different locks, so both can get this far.
  if (kept.length === 0) throw keyInUse();
  return result;
}
