import { and, between, eq, gte, ilike, lt, notInArray, or, sql, type SQL } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { chainOf } from "@/lib/platform/audit";
import type { Scope } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { Day } from "@/lib/protocol/scheduling/day";
import { kindsFor } from "./record-kinds";
import type { HistoryFilter } from "./schemas";

function holdingText(text: string): SQL | undefined {
  // The index cannot find one or two letters anywhere, but can at the start of a word.
  if (/^[a-z0-9]{1,2}$/i.test(text))
    return or(...['"', " ", "["].map((lead) => ilike(auditEntries.words, `%${lead}${text}%`)));
  // The words are kept as JSON, so a quotation mark in them has a backslash before it.
  return ilike(
    auditEntries.words,
    `%${JSON.stringify(text)
      .slice(1, -1)
      .replace(/[\\%_]/g, "\\$&")}%`,
  );
}

/** It names their span of positions too, or a page would be sought by walking back from the newest entry. */
async function withinDays(
  db: Database,
  inChain: SQL,
  { from, to }: HistoryFilter,
  timeZone: string,
): Promise<SQL | undefined> {
  const midnight = (date: string, later: number): string =>
    new Date(Day.on(date, timeZone).plus(later).instant("00:00")).toISOString();
  const { at, position } = auditEntries;
  const days = and(from ? gte(at, midnight(from, 0)) : undefined, to ? lt(at, midnight(to, 1)) : undefined);
  // Adding nothing keeps the planner on the index by time.
  const [span] = await db
    .select({
      first: sql<number>`coalesce(min(${position} + 0), 0)`,
      last: sql<number>`coalesce(max(${position} + 0), 0)`,
    })
    .from(auditEntries)
    .where(and(inChain, days));
  return and(days, between(position, span!.first, span!.last));
}

/** A condition on `auditEntries`: those that pass the filter and that the actor may see. */
export async function matching(
  db: Database,
  actor: Actor,
  filter: HistoryFilter & Scope,
  timeZone: string,
): Promise<SQL> {
  const { campaignId, person, action, type, record, from, to, q } = filter;
  const inChain = eq(auditEntries.chain, chainOf(filter));
  const wanted = JSON.stringify([{ type: type || undefined, id: record || undefined }]);
  return and(
    inChain,
    notInArray(auditEntries.recordType, kindsFor(actor, campaignId).hidden),
    person ? eq(auditEntries.actorId, person) : undefined,
    action ? eq(auditEntries.action, action) : undefined,
    type || record ? sql`${auditEntries.records} @> ${wanted}::text::jsonb` : undefined,
    from || to ? await withinDays(db, inChain, filter, timeZone) : undefined,
    q ? holdingText(q) : undefined,
  )!;
}
