import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import { studyAnnexes } from "@/db/schema/reports";
import type { Database } from "@/db/types";
import type { StudyAnnex } from "@/lib/protocol/study-annex";

export interface StoredAnnex {
  annex: StudyAnnex | null;
  /** 0 until a study has been attached. Detaching raises it too. */
  version: number;
}

export async function loadAnnex(db: Database, campaignId: string): Promise<StoredAnnex> {
  const [row] = await db.select().from(studyAnnexes).where(eq(studyAnnexes.campaignId, campaignId));
  return { annex: row?.annex ?? null, version: row?.version ?? 0 };
}

export async function saveAnnex(tx: Database, campaignId: string, stored: StoredAnnex): Promise<void> {
  await tx
    .insert(studyAnnexes)
    .values({ ...stored, campaignId })
    .onConflictDoUpdate({ target: studyAnnexes.campaignId, set: stored });
}

/** What the history keeps of it. Not the figures, which a lab must be able to take back. */
export function annexEntry(annex: StudyAnnex): { matchers: string[]; sha256: string } {
  return {
    matchers: annex.results.matchers.map(({ name }) => name),
    sha256: hash("sha256", JSON.stringify(annex)),
  };
}
