import type { Database } from "@/db/types";
import { loadRoster } from "@/lib/services/crew/records";
import { refuseNamedReason } from "@/lib/services/crew/refuse-named-reason";

/** What is written about a subject goes into the history and the report, where their name must never stand. */
export async function refuseNameOf(db: Database, campaignId: string, subject: string, text: string): Promise<void> {
  const entries = (await loadRoster(db, campaignId)).filter(({ member }) => member.subject === subject);
  await refuseNamedReason(db, text, entries);
}
