export const FOLDER_FILES = {
  campaign: /^campaign\.json$/i,
  crew: /^crew\.(csv|tsv|txt)$/i,
  log: /^transactions.*\.(csv|tsv|txt)$/i,
  scores: /^scores.*\.(csv|tsv|txt|parquet)$/i,
  report: /^report\.json$/i,
  /** Evidence in a form that is not read. Passing over it without a word could change a verdict. */
  unread: /^((crew|transactions|scores).*\.(xlsx?|ods|gz|zip|jsonl?)|(crew|transactions).*\.parquet)$/i,
};

export function isFolderFile(name: string): boolean {
  return Object.values(FOLDER_FILES).some((pattern) => pattern.test(name));
}
