import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { and, arrayContains, eq, lt, sql } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { secondFactors } from "@/db/schema/users";
import { keyedHash } from "@/lib/platform/keyed-hash";
import { platform } from "@/lib/platform/platform";

const RECOVERY_CODES = 10;
const STEP_MILLISECONDS = 30_000;

type Factor = typeof secondFactors.$inferSelect;

const keyOf = (userId: string): Buffer => Buffer.from(keyedHash("second-factor", userId), "base64url");
const plain = (code: string): string => code.replace(/[\s-]/g, "").toUpperCase();
const recoveryHash = (code: string): string => keyedHash("recovery-code", plain(code));

/** A new secret: as an authenticator takes it, and `sealed` as the database keeps it. */
export function newSecret(user: { id: string; email: string }): { key: string; uri: string; sealed: string } {
  const secret = new Secret();
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyOf(user.id), iv);
  const body = Buffer.concat([cipher.update(secret.bytes), cipher.final()]);
  return {
    key: secret.base32,
    uri: new TOTP({ issuer: "Upperbound", label: user.email, secret }).toString(),
    sealed: Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64"),
  };
}

function unseal({ userId, sealedSecret }: Factor): Secret {
  const bytes = Buffer.from(sealedSecret, "base64");
  const decipher = createDecipheriv("aes-256-gcm", keyOf(userId), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Secret.fromHex(Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("hex"));
}

export function newRecoveryCodes(): { recoveryCodes: string[]; recoveryHashes: string[] } {
  const recoveryCodes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret().base32.slice(0, 12).replace(/(.{4})(?=.)/g, "$1-"),
  );
  return { recoveryCodes, recoveryHashes: recoveryCodes.map(recoveryHash) };
}

export const isRecoveryCode = (code: string): boolean => !/^\d{6}$/.test(plain(code));

/** Uses up a code of either kind. One conditional update decides, so that no two processes accept the same code. */
export async function spendCode(factor: Factor, code: string): Promise<boolean> {
  const { userId, lastStep, recoveryHashes } = secondFactors;
  const update = platform().db.update(secondFactors);
  const own = eq(userId, factor.userId);
  if (isRecoveryCode(code)) {
    const hash = recoveryHash(code);
    const spent = await update
      .set({ recoveryHashes: sql`array_remove(${recoveryHashes}, ${hash})` })
      .where(and(own, arrayContains(recoveryHashes, [hash])))
      .returning({ userId });
    return spent.length > 0;
  }
  const timestamp = Date.now();
  const drift = TOTP.validate({ token: plain(code), secret: unseal(factor), timestamp, window: 1 });
  if (drift === null) return false;
  const step = Math.floor(timestamp / STEP_MILLISECONDS) + drift;
  const spent = await update
    .set({ lastStep: step })
    .where(and(own, lt(lastStep, step)))
    .returning({ userId });
  return spent.length > 0;
}
