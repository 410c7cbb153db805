export const REPORT_FILES = {
  pdf: "report/report.pdf",
  docx: "report/report.docx",
  xlsx: "report/report.xlsx",
  json: "report/report.json",
} as const;

export const CAMPAIGN_FOLDER = "campaign";
export const RESULTS_FILE = "results.json";
export const KEY_FILE = "public-key.pem";
export const MANIFEST_FILE = "manifest.json";
/** The 64 bytes of an Ed25519 signature over the manifest's exact bytes. */
export const SIGNATURE_FILE = "manifest.sig";
