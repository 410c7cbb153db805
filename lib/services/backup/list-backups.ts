import { and, desc, eq, type SQL } from "drizzle-orm";
import { uniqBy } from "es-toolkit";
import { z } from "zod";
import { auditEntries } from "@/db/schema/audit";
import { DAY_MS } from "@/lib/formats/durations";
import { type AuditEntry, LAB_CHAIN } from "@/lib/platform/audit";
import { defineRead } from "@/lib/platform/service";
import { BACKUP_RECORD } from "./history";
import type { BackupSummary } from "./manifest";

const MOST_LISTED = 10;
const STATES = { "request-backup": "unfinished", "finish-backup": "complete", "restore-backup": "restored" } as const;

export interface BackupView extends BackupSummary {
  state: (typeof STATES)[keyof typeof STATES];
  /** Null for the command line. */
  by: string | null;
  daysOld: number;
}

function viewOf({ entry }: { entry: string }): BackupView {
  const { record, after, action, actor } = JSON.parse(entry) as AuditEntry;
  const state = STATES[action as keyof typeof STATES];
  const summary = after as BackupSummary;
  const daysOld = Math.max(0, Math.floor((Date.now() - Date.parse(summary.takenAt)) / DAY_MS));
  return { ...summary, id: record.id, state, by: actor?.name ?? null, daysOld };
}

/** From the lab's history: the latest backups, and the last that was completed. */
export const listBackups = defineRead({
  name: "list-backups",
  input: z.object({}),
  permission: "lab.back-up",
  async run({ db }): Promise<{ last: BackupView | null; recent: BackupView[] }> {
    async function latest(which: SQL, limit: number): Promise<BackupView[]> {
      const rows = await db
        .select({ entry: auditEntries.entry })
        .from(auditEntries)
        .where(and(eq(auditEntries.chain, LAB_CHAIN), which))
        .orderBy(desc(auditEntries.position))
        .limit(limit);
      return rows.map(viewOf);
    }
    const [last = null] = await latest(eq(auditEntries.action, "finish-backup"), 1);
    // A download has two entries.
    const entries = await latest(eq(auditEntries.recordType, BACKUP_RECORD), 2 * MOST_LISTED);
    return { last, recent: uniqBy(entries, ({ id }) => id).slice(0, MOST_LISTED) };
  },
});
