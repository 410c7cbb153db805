import { createHash, createPublicKey, type KeyObject } from "node:crypto";

export interface PublicKey {
  /** As PEM. */
  publicKey: string;
  /** The SHA-256 of its DER form, in hexadecimal. */
  fingerprint: string;
}

/** The public half of an Ed25519 key in PEM. Throws on anything else. */
export function publicKeyOf(pem: string): PublicKey {
  const key: KeyObject = createPublicKey(pem);
  if (key.asymmetricKeyType !== "ed25519") throw new Error("It is not an Ed25519 key");
  const der = key.export({ type: "spki", format: "der" });
  return {
    publicKey: key.export({ type: "spki", format: "pem" }).toString(),
    fingerprint: createHash("sha256").update(der).digest("hex"),
  };
}
