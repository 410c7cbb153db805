import { z } from "zod";
import { checkedJson, parseJson, refuseNewer } from "@/lib/formats/json-text";
import { METHOD_VERSION } from "@/lib/protocol/evaluation";
import { issueSchema } from "@/lib/protocol/particulars";
import { publicKeyOf } from "./keys";
import { MANIFEST_FILE } from "./layout";

export const BUNDLE_FORMAT = 1;

/** What the lab signs. It lists every file of the bundle but itself and its signature. */
const manifestSchema = z.strictObject({
  formatVersion: z.int().min(1),
  methodVersion: z.int().min(1),
  software: z.strictObject({ version: z.string().max(100), build: z.string().max(100) }),
  date: z.iso.date(),
  issue: issueSchema,
  publicKey: z.string().refine((pem) => publicKeyOf(pem) !== null, "It is not an Ed25519 key"),
  files: z.array(z.strictObject({ name: z.string(), size: z.int().min(0), sha256: z.hash("sha256") })).max(10_000),
});
export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(text: string): Manifest {
  const given = parseJson(MANIFEST_FILE, text);
  refuseNewer(MANIFEST_FILE, given, { formatVersion: BUNDLE_FORMAT, methodVersion: METHOD_VERSION });
  return checkedJson(MANIFEST_FILE, manifestSchema, given);
}
