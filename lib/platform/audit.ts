import { createHash } from "node:crypto";
import { and, asc, eq, lte } from "drizzle-orm";
import { auditChains, auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";

/** The chain of whatever belongs to no campaign. */
export const LAB_CHAIN = "lab";

/** What a write did to one record. It can never be erased, so it must hold no password and no subject's name. */
export interface Change {
  record: { type: string; id: string };
  before?: unknown;
  after?: unknown;
  reason?: string;
}

export interface AuditEntry extends Change {
  at: string;
  actor: { id: string; name: string } | null;
  action: string;
}

export interface ChainCheck {
  intact: boolean;
  length: number;
  head: string;
  /** The position of the first entry that is altered or missing. */
  brokenAt: number | null;
}

function linkHash(previous: string, chain: string, position: number, entry: string): string {
  return createHash("sha256").update(`${previous}\n${chain}\n${position}\n${entry}`).digest("hex");
}

/** Held to the end of the transaction, so the writes of one campaign happen one after another. */
export async function lockChain(tx: Database, chain: string): Promise<{ length: number; head: string }> {
  const [row] = await tx
    .insert(auditChains)
    .values({ chain })
    .onConflictDoUpdate({ target: auditChains.chain, set: { chain } })
    .returning();
  return row!;
}

export async function appendAudit(
  tx: Database,
  chain: string,
  actor: AuditEntry["actor"],
  action: string,
  { record, before = null, after = null, reason }: Change,
): Promise<void> {
  const { length, head } = await lockChain(tx, chain);
  const at = new Date().toISOString();
  const who = actor && { id: actor.id, name: actor.name };
  const entry = JSON.stringify({ at, actor: who, action, record, before, after, reason } satisfies AuditEntry);
  const position = length + 1;
  const hash = linkHash(head, chain, position, entry);
  await tx.insert(auditEntries).values({ chain, position, entry, hash });
  await tx.update(auditChains).set({ length: position, head: hash }).where(eq(auditChains.chain, chain));
}

/** Recomputes every hash, and holds the last against the recorded head, which shows entries cut from the end. */
export async function checkChain(db: Database, chain: string): Promise<ChainCheck> {
  const [{ length, head } = { length: 0, head: "" }] = await db
    .select()
    .from(auditChains)
    .where(eq(auditChains.chain, chain));
  const entries = await db
    .select()
    .from(auditEntries)
    .where(and(eq(auditEntries.chain, chain), lte(auditEntries.position, length)))
    .orderBy(asc(auditEntries.position));

  let previous = "";
  for (let position = 1; position <= length; position++) {
    const row = entries[position - 1];
    if (!row || row.hash !== linkHash(previous, chain, position, row.entry)) {
      return { intact: false, length, head, brokenAt: position };
    }
    previous = row.hash;
  }
  return { intact: previous === head, length, head, brokenAt: previous === head ? null : length };
}
