import { and, eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { keyedHash } from "@/lib/platform/keyed-hash";
import { platform } from "@/lib/platform/platform";
import { openSignIn } from "./open-sign-in";
import { isPassword } from "./passwords";
import { recordFailures } from "./sign-in-history";
import { throttled } from "./throttle";

/**
 * Null if the address or the password is wrong. The browser keeps the `mark`, and brings its `marks` next time:
 * its attempts are then counted apart, so that a stranger's guesses do not keep it waiting.
 */
export async function signInWithPassword(
  address: string,
  password: string,
  marks: string[] = [],
): Promise<{ id: string; mark: string } | null> {
  const { db } = platform();
  const email = address.trim().toLowerCase();
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.email, email), users.active));
  const mark = keyedHash("known-browser", `${email}\n${user?.passwordHash}`);
  const kind = marks.includes(mark) ? "sign-in-known-browser" : "sign-in";
  const failures = await throttled({ kind, name: email, userId: user?.id }, () =>
    isPassword(password, user?.passwordHash),
  );
  if (!user) return null;
  if (failures > 0) {
    await recordFailures(user, "password", failures);
    return null;
  }
  const id = await db.transaction((tx) => openSignIn(tx, user, { method: "Password" }));
  return id ? { id, mark } : null;
}
