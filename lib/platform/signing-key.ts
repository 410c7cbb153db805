import { generateKeyPairSync } from "node:crypto";
import { existsSync } from "node:fs";
import { link, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { syncFolder } from "@/db/sync";
import { type PublicKey, publicKeyOf } from "@/lib/bundle/keys";
import { withScratchFolder } from "./file-store";
import { platform } from "./platform";

/** A link appears whole and replaces nothing, so of several processes one wins and all read its key. */
function createKey(path: string): Promise<void> {
  return withScratchFolder(async (scratch) => {
    const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
    await writeFile(join(scratch, "key"), pem, { mode: 0o600, flush: true });
    await link(join(scratch, "key"), path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    });
    await syncFolder(platform().folder.root);
  });
}

/** The lab's Ed25519 key as PEM, made on first use. It goes to `writeBundle` alone: never into a row, a log or a page. */
export async function privateSigningKey(): Promise<string> {
  const path = join(platform().folder.root, "signing-key.pem");
  if (!existsSync(path)) await createKey(path);
  return readFile(path, "utf8");
}

export async function publicSigningKey(): Promise<PublicKey> {
  const key = publicKeyOf(await privateSigningKey());
  if (!key) throw new Error("signing-key.pem in the data folder is not an Ed25519 key. Restore it from a backup");
  return key;
}
