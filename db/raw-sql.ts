import type { Database } from "./types";

/** Runs pg-boss's own SQL in one of our transactions. The two drivers differ in what they take and return. */
export async function executeRaw(tx: Database, sql: string, values: unknown[]): Promise<{ rows: unknown[] }> {
  const params = values.map((value) => (value && typeof value === "object" ? JSON.stringify(value) : (value ?? null)));
  const result = await tx._.session.prepareQuery({ sql, params }, undefined, undefined, false).execute();
  return Array.isArray(result) ? { rows: result } : (result as { rows: unknown[] });
}

/** For statements about tables that the schema in this code may not know. */
export async function query<Row>(db: Database, sql: string, ...values: string[]): Promise<Row[]> {
  return (await executeRaw(db, sql, values)).rows as Row[];
}

export async function tableExists(db: Database, name: string): Promise<boolean> {
  return (await query(db, "select from pg_class where oid = to_regclass($1)", name)).length > 0;
}
