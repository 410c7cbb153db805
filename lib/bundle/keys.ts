import { createPublicKey, hash } from "node:crypto";
import { attempt } from "es-toolkit";

export interface PublicKey {
  /** As PEM. */
  publicKey: string;
  /** The SHA-256 of its DER form, in hexadecimal. */
  fingerprint: string;
}

/** The public half of an Ed25519 key in PEM. Null for anything else. */
export function publicKeyOf(pem: string): PublicKey | null {
  const [, key] = attempt(() => createPublicKey(pem));
  if (key?.asymmetricKeyType !== "ed25519") return null;
  const der = key.export({ type: "spki", format: "der" });
  return {
    publicKey: key.export({ type: "spki", format: "pem" }).toString(),
    fingerprint: hash("sha256", der),
  };
}
