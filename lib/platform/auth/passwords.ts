import { hash, verify } from "@node-rs/argon2";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { ServiceError } from "@/lib/platform/errors";

const attempts = new RateLimiterMemory({ points: 5, duration: 60, blockDuration: 60 });

/** Argon2id, at the library's defaults. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** Checks a password, at most five wrong ones a minute for each address, whether or not it has an account. */
export async function checkPassword(email: string, password: string, passwordHash?: string): Promise<boolean> {
  // Counted before the check, so that guesses sent together are counted too.
  await attempts.consume(email).catch(() => {
    throw new ServiceError("too-many-attempts", "Too many wrong passwords. Wait a minute and try again.");
  });
  if (!passwordHash) {
    // An unknown address takes as long as a known one.
    await hashPassword(password);
    return false;
  }
  const right = await verify(passwordHash, password.normalize("NFKC"));
  if (right) await attempts.delete(email);
  return right;
}
