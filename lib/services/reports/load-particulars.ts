import { eq } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { narratives } from "@/db/schema/reports";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { describeReading } from "@/lib/protocol/describe-reading";
import { type InputFile, type Narrative, narrativeSchema, type Particulars } from "@/lib/protocol/particulars";
import { loadAnnex } from "@/lib/services/annex/records";
import { loadLabSettings } from "@/lib/services/lab/records";

/** The version is 0 until one has been written. */
export async function loadNarrative(
  db: Database,
  campaignId: string,
): Promise<{ narrative: Narrative; version: number }> {
  const [row] = await db.select().from(narratives).where(eq(narratives.campaignId, campaignId));
  return { narrative: narrativeSchema.parse(row?.narrative ?? {}), version: row?.version ?? 0 };
}

function whyNotCounted({
  withdrawnAt,
  withdrawalReason,
  pilot,
  createdAt,
}: typeof imports.$inferSelect): InputFile["withdrawn"] {
  if (withdrawnAt) return { at: withdrawnAt.toISOString(), reason: withdrawalReason ?? "" };
  return pilot ? { at: createdAt.toISOString(), reason: "Scores of the pilot never count" } : null;
}

export async function loadParticulars(db: Database, campaignId: string): Promise<Particulars> {
  const files = await db
    .select({ file: imports, by: users.name })
    .from(imports)
    .innerJoin(users, eq(users.id, imports.createdBy))
    .where(eq(imports.campaignId, campaignId))
    .orderBy(imports.createdAt, imports.name, imports.id);
  return {
    lab: (await loadLabSettings(db)).lab,
    narrative: (await loadNarrative(db, campaignId)).narrative,
    inputs: files.map(({ file, by }) => ({
      kind: file.kind,
      name: file.name,
      sha256: file.sha256,
      rows: file.rows,
      supplier: file.supplier,
      sdkVersion: file.sdkVersion,
      // A crew file's own words can be names.
      reading: file.kind === "crew" ? [] : describeReading(file.options),
      imported: { by, at: file.createdAt.toISOString() },
      withdrawn: whyNotCounted(file),
    })),
    annex: (await loadAnnex(db, campaignId)).annex,
  };
}
