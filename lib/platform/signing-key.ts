import { generateKeyPairSync } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type PublicKey, publicKeyOf } from "@/lib/bundle/keys";
import { createOnce, SIGNING_KEY_FILE } from "./data-folder";
import { platform } from "./platform";

/** The lab's Ed25519 key as PEM, made on first use. It goes to `writeBundle` alone: never into a row, a log or a page. */
export async function privateSigningKey(): Promise<string> {
  const path = join(platform().folder.root, SIGNING_KEY_FILE);
  if (!existsSync(path))
    await createOnce(path, generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }));
  return readFile(path, "utf8");
}

export async function publicSigningKey(): Promise<PublicKey> {
  const key = publicKeyOf(await privateSigningKey());
  if (!key) throw new Error("signing-key.pem in the data folder is not an Ed25519 key. Restore it from a backup");
  return key;
}
