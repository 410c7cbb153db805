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
  summary: BackupSummary,
): Promise<void> {
  return db.transaction((tx) => appendAudit(tx, LAB_CHAIN, actor, action, backupChange(summary)));
}
