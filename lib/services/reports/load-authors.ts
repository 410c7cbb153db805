import { and, eq, inArray } from "drizzle-orm";
import { uniqBy } from "es-toolkit";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import type { AuditEntry } from "@/lib/platform/audit";
import type { Actor } from "@/lib/platform/permissions";
import type { Submission } from "./records";

/** The actions that put a person's words into the report. A folder brings a narrative and justifications with it. */
const WRITING = [
  "update-narrative",
  "attach-study",
  "justify-finding",
  "import-folder",
  "submit-report",
  "exclude-transaction",
  "assign-rows",
  "set-rows-aside",
  "set-clock-offset",
  "set-import-source",
  "withdraw-import",
  "update-plan",
];

/** From the audit trail, so that nobody stops being an author when somebody else saves over their text. */
export async function loadAuthors(db: Database, campaignId: string, submitter: Actor): Promise<Submission["authors"]> {
  const rows = await db
    .select({ entry: auditEntries.entry })
    .from(auditEntries)
    .where(and(eq(auditEntries.chain, campaignId), inArray(auditEntries.action, WRITING)))
    .orderBy(auditEntries.position);
  const writers = rows
    .map(({ entry }) => JSON.parse(entry) as AuditEntry)
    // A change of the plan has a reason only where it is an amendment.
    .flatMap(({ action, reason, actor }) => (action === "update-plan" && !reason ? [] : (actor ?? [])));
  return uniqBy([...writers, { id: submitter.id, name: submitter.name }], ({ id }) => id);
}
