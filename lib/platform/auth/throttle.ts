import { eq, lte, sql } from "drizzle-orm";
import { failedAttempts } from "@/db/schema/users";
import { ServiceError } from "@/lib/platform/errors";
import { keyedHash } from "@/lib/platform/keyed-hash";
import { platform } from "@/lib/platform/platform";
import { plural } from "@/lib/formats/numbers";

const FREE_ATTEMPTS = 5;
const FIRST_WAIT_SECONDS = 30;
const MOST_DOUBLINGS = 4;

/** What is being guessed at. Each has a count of its own, so that guesses at one do not block another. */
export interface Target {
  kind: "sign-in" | "sign-in-known-browser" | "own-password" | "code";
  /** An address or a user's id. */
  name: string;
  userId: string | undefined;
}

/**
 * Runs `check` unless the target has to wait. Returns the number of failures in a row, which is 0 if it passed.
 * Never call it inside a transaction, whose rollback would forget the failure.
 */
export async function throttled({ kind, name, userId }: Target, check: () => Promise<boolean>): Promise<number> {
  const { db } = platform();
  // Hashed, because people type their password where the address belongs.
  const key = keyedHash(kind, name);
  const beyond = sql`${failedAttempts.failures} + 1 - ${FREE_ATTEMPTS}::int`;
  const wait = sql`${FIRST_WAIT_SECONDS}::int * power(2, least(${beyond}, ${MOST_DOUBLINGS}::int))`;
  const waitUntil = sql`case when ${beyond} < 0 then ${failedAttempts.waitUntil} else now() + make_interval(secs => ${wait}) end`;
  // Counted before the check and in one statement, so that guesses sent together are counted too.
  const [counted] = await db
    .insert(failedAttempts)
    .values({ key, userId, failures: 1, waitUntil: sql`now() - interval '1 minute'` })
    .onConflictDoUpdate({
      target: failedAttempts.key,
      set: { userId, failures: sql`${failedAttempts.failures} + 1`, waitUntil },
      setWhere: lte(failedAttempts.waitUntil, sql`now()`),
    })
    .returning();
  if (!counted) {
    const [left] = await db
      .select({ seconds: sql`extract(epoch from ${failedAttempts.waitUntil} - now())`.mapWith(Number) })
      .from(failedAttempts)
      .where(eq(failedAttempts.key, key));
    const seconds = Math.max(1, Math.ceil(left?.seconds ?? 0));
    const time = seconds > 60 ? plural(Math.ceil(seconds / 60), "minute") : plural(seconds, "second");
    throw new ServiceError("too-many-attempts", `Too many wrong attempts. Try again in ${time}.`);
  }
  if (!(await check())) return counted.failures;
  await db.delete(failedAttempts).where(eq(failedAttempts.key, key));
  return 0;
}
