import { createParser, createSerializer, parseAsString } from "nuqs/server";
import type { ZodType } from "zod";
import { listAuditEntriesSchema } from "@/lib/services/audit/schemas";

/** A value that the service would refuse counts as absent, so that a mistyped address still shows the history. */
function accepted<Value>(schema: ZodType<Value | null | undefined>, read: (text: string) => unknown = String) {
  return createParser<Value>({ parse: (text) => schema.safeParse(read(text)).data ?? null, serialize: String });
}

const { q, from, before } = listAuditEntriesSchema.shape;

const FILTER_PARSERS = {
  person: accepted(q),
  action: accepted(q),
  type: accepted(q),
  record: accepted(q),
  from: accepted(from),
  to: accepted(from),
  q: accepted(q),
};

export const HISTORY_PARSERS = { ...FILTER_PARSERS, before: accepted(before, Number), after: accepted(before, Number) };

/** An audit head to look for: `?length=412&head=9f2c…`. */
export const HEAD_PARSERS = { length: parseAsString, head: parseAsString };

const serialise = createSerializer({ ...HISTORY_PARSERS, ...HEAD_PARSERS });

export function historyHref(campaignId: string | undefined, state: Parameters<typeof serialise>[1]): string {
  return serialise(campaignId ? `/campaigns/${campaignId}/history` : "/history", state);
}

const serialiseExport = createSerializer({ campaignId: parseAsString, ...FILTER_PARSERS });

export function exportHref(state: Parameters<typeof serialiseExport>[1]): string {
  return serialiseExport("/api/history", state);
}
