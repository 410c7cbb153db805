/** These names are part of the bundle's format, whatever a download is called. */
export const REPORT_FILES = {
  pdf: "report.pdf",
  docx: "report.docx",
  xlsx: "results.xlsx",
  json: "results.json",
} as const;

export const README_FILE = "README.txt";
export const EXCLUSIONS_FILE = "exclusions.csv";
export const AMENDMENTS_FILE = "amendments.csv";
export const KEY_FILE = "public-key.pem";
export const MANIFEST_FILE = "manifest.json";
/** The 64 bytes of an Ed25519 signature over the manifest's exact bytes. */
export const SIGNATURE_FILE = "manifest.sig";
export const CAMPAIGN_FOLDER = "campaign";

export const REQUIRED_FILES = [
  ...Object.values(REPORT_FILES),
  README_FILE,
  EXCLUSIONS_FILE,
  AMENDMENTS_FILE,
  KEY_FILE,
  MANIFEST_FILE,
  SIGNATURE_FILE,
  ...["campaign.json", "report.json", "crew.csv"].map((name) => `${CAMPAIGN_FOLDER}/${name}`),
];

const EVIDENCE = new RegExp(
  `^${CAMPAIGN_FOLDER}/(transactions\\.csv|(vendor-)?scores(-\\d{3,5})?\\.(csv|txt|parquet))$`,
);

/** Only these are ever unpacked, so no entry chooses where it is written. */
export function isBundleFile(name: string): boolean {
  return REQUIRED_FILES.includes(name) || EVIDENCE.test(name);
}

/** The log and the scores are streamed. The others are read whole. */
export function mostBytesOf(name: string): number {
  return EVIDENCE.test(name) ? Infinity : name === MANIFEST_FILE ? 10e6 : 200e6;
}
