import { verify } from "node:crypto";
import { plural } from "@/lib/formats/numbers";
import { publicKeyOf } from "./keys";
import { KEY_FILE, MANIFEST_FILE, REQUIRED_FILES, SIGNATURE_FILE } from "./layout";
import type { Unpacked } from "./unpack";
import type { Remark } from "./verification";

export async function checkSignature({ manifest, read }: Unpacked): Promise<Remark[]> {
  const signature = await read(SIGNATURE_FILE);
  if (signature && verify(null, (await read(MANIFEST_FILE))!, manifest.publicKey, signature)) return [];
  const message = signature ? "is not what its key signed" : "has no signature";
  return [{ check: "signature", file: MANIFEST_FILE, message }];
}

export function checkHashes({ manifest, names, files }: Unpacked): Remark[] {
  const failures: Remark[] = [];
  const fail = (file: string, message: string): unknown => failures.push({ check: "files", file, message });
  const listed = new Set(manifest.files.map(({ name }) => name));
  for (const name of new Set([...REQUIRED_FILES, ...listed])) if (!names.has(name)) fail(name, "is missing");
  for (const name of files.keys()) {
    if (!listed.has(name) && name !== MANIFEST_FILE && name !== SIGNATURE_FILE) fail(name, "is not in the manifest");
  }
  for (const { name, size, sha256 } of manifest.files) {
    const found = files.get(name);
    if (!found || (found.sha256 === sha256 && found.size === size)) continue;
    const [now, then] = [found, { size, sha256 }].map(
      (file) => `${plural(file.size, "byte")} with SHA-256 ${file.sha256}`,
    );
    fail(name, `has changed: it has ${now}, and the manifest says ${then}`);
  }
  return failures;
}

/** A bundle that was signed again has another key than the one that its report names. */
export async function checkKeys({ manifest, read }: Unpacked, fingerprint: string): Promise<Remark[]> {
  const keyFile = await read(KEY_FILE);
  const failures: Remark[] = [];
  if (manifest.issue.keyFingerprint !== fingerprint) {
    const message = `is signed with another key than the one that the report was issued under, ${manifest.issue.keyFingerprint}`;
    failures.push({ check: "agreement", file: MANIFEST_FILE, message });
  }
  if (keyFile && publicKeyOf(keyFile.toString())?.fingerprint !== fingerprint)
    failures.push({ check: "agreement", file: KEY_FILE, message: "is not the manifest's key" });
  return failures;
}
