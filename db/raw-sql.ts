import type { Database } from "./types";

/** Runs pg-boss's own SQL in one of our transactions. The two drivers differ in what they take and return. */
export async function executeRaw(tx: Database, sql: string, values: unknown[]): Promise<{ rows: unknown[] }> {
  const params = values.map((value) => (value && typeof value === "object" ? JSON.stringify(value) : (value ?? null)));
  const result = await tx._.session.prepareQuery({ sql, params }, undefined, undefined, false).execute();
  return Array.isArray(result) ? { rows: result } : (result as { rows: unknown[] });
}
