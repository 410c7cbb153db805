import { createHash, createPublicKey, generateKeyPairSync, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { verifyBundle } from "@/lib/bundle/verify-bundle";
import { writeBundle } from "@/lib/bundle/write-bundle";
import { ZIP_OPTIONS } from "@/lib/formats/zip-entries";
import { REPORT_FORMAT_NAMES } from "@/lib/report/formats";
import { renderReport } from "@/lib/report/render-report";
import { inputOf, ISSUE } from "../unit/report/sample";
import { SIGNED, soundCampaign } from "./campaign";
import { scratchFolder, sourceOf } from "./files";
import { tableOf } from "./scores";

export type Files = Record<string, Buffer>;

const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

export function newKey() {
  const privateKey = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  const key = createPublicKey(privateKey);
  const fingerprint = sha256(key.export({ type: "spki", format: "der" }));
  return { privateKey, publicKey: key.export({ type: "spki", format: "pem" }).toString(), fingerprint };
}

export const LAB_KEY = newKey();

/** Four people with five transactions each: no false accept in 57, and one violation. */
export function smallCampaign() {
  const lab = soundCampaign(4);
  lab.crew[0].briefed = false;
  lab.reject("P02", "1");
  lab.exclusions.push({ subject: "P04", instance: "right-index", transaction: "5", reason: "=Wet finger", ...SIGNED });
  lab.amendments.push({ changes: [{ field: "Threshold", from: "40", to: "50" }], reason: "Misread", ...SIGNED });
  return lab;
}

export async function issueBundle(lab = smallCampaign(), parquetAbove?: number) {
  const input = { ...inputOf(lab), issue: { ...ISSUE, keyFingerprint: LAB_KEY.fingerprint } };
  const reports = {};
  for (const format of REPORT_FORMAT_NAMES) reports[format] = await renderReport(format, input);
  const { path } = sourceOf("", "bundle.zip");
  const { privateKey } = LAB_KEY;
  await writeBundle({ input, log: lab.log, tables: [tableOf(lab.scores)], reports, privateKey, parquetAbove }, path);
  return readFileSync(path);
}

export async function unzipped(zip: Uint8Array) {
  const files: Files = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(zip), ZIP_OPTIONS).getEntries())
    files[entry.filename] = Buffer.from(await entry.getData(new Uint8ArrayWriter()));
  return files;
}

export async function zipped(files: Files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...ZIP_OPTIONS, ...options });
  for (const [name, bytes] of Object.entries(files)) await zip.add(name, new Uint8ArrayReader(bytes));
  return Buffer.from(await zip.close());
}

export function edited(file: Buffer, change: (json) => void) {
  const json = JSON.parse(file.toString());
  change(json);
  return Buffer.from(`${JSON.stringify(json, null, 2)}\n`);
}

/** The same files, with every hash put right and the manifest signed with `key`. */
export function signedAgain(files: Files, key = newKey(), change = (_manifest) => {}): Files {
  const {
    "manifest.json": old,
    "manifest.sig": _,
    ...rest
  } = { ...files, "public-key.pem": Buffer.from(key.publicKey) };
  const manifest = edited(old, (json) => {
    json.publicKey = key.publicKey;
    json.files = Object.entries(rest).map(([name, bytes]) => ({ name, size: bytes.length, sha256: sha256(bytes) }));
    change(json);
  });
  return { ...rest, "manifest.json": manifest, "manifest.sig": sign(null, manifest, key.privateKey) };
}

export async function verify(bundle: Files | Buffer, trustedFingerprint?: string) {
  const source = sourceOf(Buffer.isBuffer(bundle) ? bundle : await zipped(bundle, { level: 0 }), "bundle.zip");
  return verifyBundle(source, { scratch: scratchFolder(), trustedFingerprint, stage: (_, work) => work() });
}

export const faultsOf = ({ failures }) => failures.map(({ check, file }) => `${check} ${file}`);
