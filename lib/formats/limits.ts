/** Each is well above what a lab brings: the standard's largest test has 7,747 people and 300 million scores. */
export const LIMITS = {
  lineLength: 4_000_000,
  columns: 100_000,
  /** Of any table but a matrix. */
  namedColumns: 1000,
  jsonDepth: 20,
  /** A workbook is read in memory, by a library whose time grows with the square of its rows. */
  xlsxBytes: 128 * 2 ** 20,
  xlsxRows: 400_000,
  xlsxCells: 20_000_000,
  unpackedBytes: 32 * 2 ** 30,
  /** A gzipped file that unpacks to more than `gzipFreeBytes` may grow by `gzipRatio`. Scores grow by 3 to 30. */
  gzipFreeBytes: 64 * 2 ** 20,
  gzipRatio: 200,
  codeLength: 200,
  crewRows: 100_000,
  templates: 1_000_000,
  logRows: 1_000_000,
  scoreRows: 500_000_000,
  /** Distinct probe attempts, and distinct references, in one score file. */
  scoreKeys: 4_000_000,
} as const;
