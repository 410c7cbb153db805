import { and, desc, eq } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { appendAudit, type AuditEntry, type Change, LAB_CHAIN } from "@/lib/platform/audit";
import type { BackupSummary } from "./manifest";

export const BACKUP_RECORD = "backup";

export const backupChange = ({ id, ...after }: BackupSummary): Change => ({
  record: { type: BACKUP_RECORD, id },
  after,
});

/** The actor is null for the command line. */
export function recordBackup(
  db: Database,
  actor: AuditEntry["actor"],
  action: "finish-backup" | "restore-backup",
  summary: BackupSummary & { numberMark?: string },
): Promise<void> {
  return db.transaction((tx) => appendAudit(tx, LAB_CHAIN, actor, action, backupChange(summary)));
}

/** What report numbers end in, since the last restore that may have gone back past an issued one. */
export async function loadNumberMark(db: Database): Promise<string | undefined> {
  const restores = await db
    .select({ entry: auditEntries.entry })
    .from(auditEntries)
    .where(and(eq(auditEntries.chain, LAB_CHAIN), eq(auditEntries.action, "restore-backup")))
    .orderBy(desc(auditEntries.position));
  return restores.map(({ entry }): string | undefined => JSON.parse(entry).after.numberMark).find(Boolean);
}
