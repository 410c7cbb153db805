/** docs/api.md states them. */
export const API_LIMITS = {
  jsonBytes: 8 * 2 ** 20,
  listLength: 10_000,
  requestsPerMinute: 1200,
  pageSize: 1000,
  waitSeconds: 300,
  keyLength: 128,
} as const;
