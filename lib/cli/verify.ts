import { readFile } from "node:fs/promises";
import { publicKeyOf } from "@/lib/bundle/keys";
import { verifyBundle } from "@/lib/bundle/verify-bundle";
import { InputError } from "@/lib/formats/input-error";
import { sizeOf } from "@/lib/formats/source";
import { print, withProgress } from "./output";
import { withScratch } from "./scratch";
import { verificationText } from "./verification-text";

async function fingerprintOf(key: string): Promise<string> {
  const digits = key.toLowerCase().replace(/^sha-?256:|[\s:]/g, "");
  if (/^[0-9a-f]{64}$/.test(digits)) return digits;
  const size = await sizeOf({ path: key, name: key }).catch(() => Infinity);
  const found = size < 10_000 ? publicKeyOf(await readFile(key, "utf8").catch(() => "")) : null;
  if (found) return found.fingerprint;
  throw new InputError(
    `--key takes a whole fingerprint, of 64 hexadecimal digits, or a file with an Ed25519 key in PEM. "${key}" is neither.`,
  );
}

export async function verifyCommand(path: string, { key, json }: { key?: string; json?: boolean }): Promise<void> {
  // An empty --key, as from a variable that is not set, must not pass for none.
  const trustedFingerprint = key === undefined ? undefined : await fingerprintOf(key);
  const verification = await withScratch((scratch) =>
    verifyBundle({ path, name: path }, { scratch, trustedFingerprint, stage: withProgress }),
  );
  print(verification, json, verificationText);
  if (!verification.verified) process.exitCode = verification.failures.length > 0 ? 1 : 3;
}
