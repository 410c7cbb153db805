import { softwareBuild } from "@/lib/formats/software-build";
import type { Source } from "@/lib/formats/source";
import type { Stage } from "@/lib/protocol/folder/folder-tables";
import { checkContents } from "./check-contents";
import { checkHashes, checkKeys, checkSignature } from "./check-seals";
import { publicKeyOf } from "./keys";
import { unpackBundle } from "./unpack";
import type { Check, Remark, Verification } from "./verification";

export interface VerifyOptions {
  /** An empty folder to unpack into, which the caller removes. */
  scratch: string;
  /** Of the key to trust. */
  trustedFingerprint?: string;
  stage: Stage;
}

/** Makes every check that can be made, even after one has failed. Refuses a file that is no bundle of a known version. */
export async function verifyBundle(
  source: Source,
  { scratch, trustedFingerprint, stage }: VerifyOptions,
): Promise<Verification> {
  const bundle = await stage("Unpacking", (onProgress) => unpackBundle(source, scratch, onProgress));
  const { date, issue, software, publicKey } = bundle.manifest;
  const { fingerprint } = publicKeyOf(publicKey)!;
  const sameSoftware = software.build === (await softwareBuild());

  const unsigned = await checkSignature(bundle);
  const trusted = trustedFingerprint ? trustedFingerprint === fingerprint && unsigned.length === 0 : null;
  const untrusted: Remark = {
    check: "key",
    file: null,
    message: `The key to trust, ${trustedFingerprint}, did not sign this bundle`,
  };
  const { unchecked, differences, results, ...contents } = await checkContents(bundle, sameSoftware, stage);
  const failures = [
    ...unsigned,
    ...(trusted === false ? [untrusted] : []),
    ...bundle.failures,
    ...checkHashes(bundle),
    ...(await checkKeys(bundle, fingerprint)),
    ...contents.failures,
  ];

  const stateOf = (name: Check, wasMade = true): Verification["checks"][Check] => {
    const has = (remarks: Remark[]): boolean => remarks.some(({ check }) => check === name);
    return has(failures) ? "failed" : !wasMade ? "skipped" : has(unchecked) ? "partial" : "passed";
  };
  return {
    verified: failures.length + unchecked.length === 0,
    fingerprint,
    trusted,
    date,
    issue,
    software,
    sameSoftware,
    checks: {
      signature: stateOf("signature"),
      key: stateOf("key", trusted !== null),
      files: stateOf("files"),
      agreement: stateOf("agreement"),
      figures: stateOf("figures"),
      documents: stateOf("documents", results !== null),
    },
    failures,
    unchecked,
    differences,
    results,
  };
}
