import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import { auditChains, auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import type { Scope } from "./authorise";

/** The chain of whatever belongs to no campaign and no study. */
export const LAB_CHAIN = "lab";

export const chainOf = ({ campaignId, studyId }: Scope): string => campaignId ?? studyId ?? LAB_CHAIN;

/** What a write did to one record. It can never be erased, so it must hold no password and no subject's name. */
export interface RecordChange {
  /** Without a `name`, the history calls it by the name, subject or serial number in `after` or `before`. */
  record: { type: string; id: string; name?: string };
  before?: unknown;
  after?: unknown;
}

export interface Change extends RecordChange {
  reason?: string;
  /** Other records that the write changed. Each has the entry in its own history. */
  also?: RecordChange[];
}

export interface AuditEntry extends Change {
  at: string;
  actor: { id: string; name: string; token?: { id: string; name: string } } | null;
  action: string;
}

export function linkHash(previous: string, chain: string, position: number, entry: string): string {
  return hash("sha256", `${previous}\n${chain}\n${position}\n${entry}`);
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
  { record, before = null, after = null, reason, also }: Change,
): Promise<void> {
  const { length, head } = await lockChain(tx, chain);
  const at = new Date().toISOString();
  const token = actor?.token && { id: actor.token.id, name: actor.token.name };
  const who = actor && { id: actor.id, name: actor.name, token };
  const change = { record, before, after, reason: reason || undefined, also: also?.length ? also : undefined };
  const entry = JSON.stringify({ at, actor: who, action, ...change } satisfies AuditEntry);
  const position = length + 1;
  const link = linkHash(head, chain, position, entry);
  await tx.insert(auditEntries).values({ chain, position, entry, hash: link });
  await tx.update(auditChains).set({ length: position, head: link }).where(eq(auditChains.chain, chain));
}
