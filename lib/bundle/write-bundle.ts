import { sign } from "node:crypto";
import type { LogRow } from "@/lib/formats/attempt";
import { softwareBuild } from "@/lib/formats/software-build";
import { writeZip } from "@/lib/formats/zip";
import { type FolderContents, jsonFile, writeFolder } from "@/lib/protocol/folder/write-folder";
import type { ReportInput } from "@/lib/report/model";
import { companionsOf } from "./companions";
import { publicKeyOf } from "./keys";
import { CAMPAIGN_FOLDER, KEY_FILE, MANIFEST_FILE, REPORT_FILES, SIGNATURE_FILE } from "./layout";
import { BUNDLE_FORMAT, type Manifest } from "./manifest";

export interface BundleContents extends Pick<FolderContents, "tables" | "vendorTables" | "parquetAbove"> {
  /** With its `issue`. */
  input: ReportInput;
  log: LogRow[];
  /** The report as issued, rendered from `input`. */
  reports: Record<keyof typeof REPORT_FILES, Uint8Array>;
  /** As PEM. */
  privateKey: string;
}

/** Writes the signed ZIP. Large scores pass through a temporary file beside `path`. */
export async function writeBundle(
  { input, log, tables, vendorTables, reports, privateKey, parquetAbove }: BundleContents,
  path: string,
): Promise<void> {
  const { evaluation, issue, softwareVersion, date, lab, narrative, inputs, annex, ...records } = input;
  const { publicKey, fingerprint } = publicKeyOf(privateKey)!;
  if (issue?.keyFingerprint !== fingerprint) throw new Error("The report was not issued under the key that signs it");

  await writeZip(path, async (zip) => {
    for (const [format, name] of Object.entries(REPORT_FILES))
      await zip.add(name, [reports[format as keyof typeof reports]]);
    for (const [name, text] of Object.entries(companionsOf(records))) await zip.add(name, [text]);
    await writeFolder(
      {
        campaign: { ...records, log },
        tables,
        vendorTables,
        particulars: { lab, narrative, inputs, annex },
        parquetAbove,
      },
      (name, content) => zip.add(`${CAMPAIGN_FOLDER}/${name}`, content),
    );
    await zip.add(KEY_FILE, [publicKey]);

    const manifest: Manifest = {
      formatVersion: BUNDLE_FORMAT,
      methodVersion: evaluation.methodVersion,
      software: { version: softwareVersion, build: await softwareBuild() },
      date,
      issue,
      publicKey,
      files: zip.files,
    };
    const signed = Buffer.from(jsonFile(manifest).join(""));
    await zip.add(MANIFEST_FILE, [signed]);
    await zip.add(SIGNATURE_FILE, [sign(null, signed, privateKey)]);
  });
}
