const TABLE = String.raw`\.(csv|tsv|txt|log|xlsx|jsonl|ndjson|parquet)(\.gz)?$`;

export const TABLE_EXTENSION = new RegExp(TABLE, "i");

export const FOLDER_FILES = {
  campaign: /^campaign\.json$/i,
  crew: new RegExp(`^crew${TABLE}`, "i"),
  log: new RegExp(`^(transactions|logcat).*${TABLE}`, "i"),
  scores: new RegExp(`^scores.*${TABLE}`, "i"),
  vendor: new RegExp(`^vendor-scores.*${TABLE}`, "i"),
  report: /^report\.json$/i,
  /** Evidence in a form that is not read. Passing over it without a word could change a verdict. */
  unread: new RegExp(
    String.raw`^(?!.*${TABLE})(crew|transactions|logcat|scores|vendor-scores).*\.(xls[bm]?|ods|numbers|t?gz|zip|bz2|xz|zst|7z|rar|tar|json)$`,
    "i",
  ),
};

export function isFolderFile(name: string): boolean {
  return Object.values(FOLDER_FILES).some((pattern) => pattern.test(name));
}
