import { isEqual } from "es-toolkit";
import { REPORT_FILES } from "./layout";
import { officeParts } from "./office-parts";
import type { Unpacked } from "./unpack";
import type { Remark } from "./verification";

/** Letters and digits alone, since a report may break a long hash over lines. */
const bare = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Whether the report is the one that the manifest names. Unlike a new rendering, this holds for any release. */
export async function checkAgreement({ manifest, read }: Unpacked, stated: unknown): Promise<Remark[]> {
  const { issue, date, software } = manifest;
  const failures: Remark[] = [];
  const fail = (file: string, message: string): unknown => failures.push({ check: "agreement", file, message });

  if (stated) {
    const report: Record<string, unknown> = { ...(stated as { report?: object }).report };
    const expected = { number: issue.number, revision: issue.revision, date, softwareVersion: software.version };
    for (const [key, value] of Object.entries(expected))
      if (!isEqual(report[key], value)) fail(REPORT_FILES.json, `does not give the manifest's ${key}, ${value}`);
  }

  const docx = await read(REPORT_FILES.docx);
  if (docx) {
    const xml = Buffer.from((await officeParts(docx))?.get("word/document.xml") ?? []).toString();
    const text = bare(xml.replace(/<[^<>]*>|&\w+;/g, ""));
    const expected = { number: issue.number, "key fingerprint": issue.keyFingerprint, "audit head": issue.audit.head };
    for (const [what, value] of Object.entries(expected))
      if (!text.includes(bare(value))) fail(REPORT_FILES.docx, `does not give the manifest's ${what}, ${value}`);
  }
  return failures;
}
