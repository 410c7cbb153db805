export const FOLDER_FILES = {
  campaign: /^campaign\.json$/i,
  crew: /^crew\.(csv|tsv|txt)$/i,
  log: /^transactions.*\.(csv|tsv|txt)$/i,
  scores: /^scores.*\.(csv|tsv|txt)$/i,
  /** Evidence in a form that is not read. Passing over it without a word could change a verdict. */
  unread: /^(crew|transactions|scores).*\.(xlsx?|ods|parquet|gz|zip|jsonl?)$/i,
};

export function isFolderFile(name: string): boolean {
  return Object.values(FOLDER_FILES).some((pattern) => pattern.test(name));
}
