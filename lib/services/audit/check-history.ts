import { and, eq, lte, sql } from "drizzle-orm";
import { auditChains, auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { linkHash } from "@/lib/platform/audit";
import { defineRead } from "@/lib/platform/service";
import { inBatches, wholeChain } from "./records";
import { checkHistorySchema } from "./schemas";

export interface ChainCheck {
  length: number;
  head: string;
  /** The first fault. Everything before it is sound. */
  broken: { at: number; fault: "altered" | "missing" | "uncounted" | "rewritten" } | null;
  /** What became of the audit head that was asked about. */
  sought: "contained" | "different" | "beyond-end" | "beyond-break" | null;
}

/** In one statement, so that a write under way is in all three values or in none. */
async function recordedEnd(db: Database, chain: string): Promise<{ length: number; head: string; last: number }> {
  const last = sql<number>`(select coalesce(max(position), 0) from ${auditEntries} where chain = ${chain})`;
  const [row = { length: 0, head: "", last: 0 }] = await db
    .select({ length: auditChains.length, head: auditChains.head, last })
    .from(auditChains)
    .where(eq(auditChains.chain, chain));
  return row;
}

/** Recomputes every hash from the first entry on, and holds the last against the recorded head. */
export const checkHistory = defineRead({
  name: "check-history",
  input: checkHistorySchema,
  permission: "lab.use",
  async run({ db, actor, input }): Promise<ChainCheck> {
    const chain = await wholeChain(db, actor, input.campaignId);
    const { length, head, last } = await recordedEnd(db, chain);
    let hashThen: string | undefined;

    async function firstFault(): Promise<ChainCheck["broken"]> {
      let [at, previous] = [1, ""];
      for await (const rows of inBatches(db, and(eq(auditEntries.chain, chain), lte(auditEntries.position, length))!)) {
        for (const { position, entry, hash } of rows) {
          if (position !== at) return position > at ? { at, fault: "missing" } : { at: position, fault: "uncounted" };
          previous = linkHash(previous, chain, at, entry);
          if (previous !== hash) return { at, fault: "altered" };
          if (at++ === input.head?.length) hashThen = previous;
        }
      }
      if (at <= length) return { at, fault: "missing" };
      if (last > length) return { at, fault: "uncounted" };
      return previous === head ? null : { at: length, fault: "rewritten" };
    }

    const broken = await firstFault();
    if (!input.head) return { length, head, broken, sought: null };
    const unreached = broken ? "beyond-break" : "beyond-end";
    return {
      length,
      head,
      broken,
      sought: !hashThen ? unreached : hashThen === input.head.hash ? "contained" : "different",
    };
  },
});
