import { sortBy } from "es-toolkit";
import type { z } from "zod";

/** Rows as `evaluate` reads them: without the database's own columns, and in an order that only their content decides. */
export function asRecords<Item>(schema: z.ZodType<Item[]>, rows: object[] = []): Item[] {
  if (rows.length === 0) return [];
  const records = (rows as Record<string, unknown>[]).map(({ id, campaignId, sessionId, version, at, ...rest }) => ({
    ...(at instanceof Date && { at: at.toISOString() }),
    ...rest,
  }));
  const keyed = schema
    .parse(records)
    .map((record, at) => ({ record, time: records[at]!.at, text: JSON.stringify(record) }));
  return sortBy(keyed, ["time", "text"]).map(({ record }) => record);
}
