import { labSettings } from "@/db/schema/lab";
import type { Database } from "@/db/types";
import { labSchema, type Lab } from "@/lib/protocol/particulars";

export interface LabSettings {
  lab: Lab;
  /** Report numbers start with it. It has no separator at its end. */
  reportPrefix: string;
  /** The one-person switch: an author may approve their own report. */
  allowSelfApproval: boolean;
  version: number;
}

export const LAB_RECORD = { type: "lab", id: "settings" } as const;

export async function loadLabSettings(db: Database): Promise<LabSettings> {
  const [row = { lab: {}, reportPrefix: "TR", allowSelfApproval: false, version: 1 }] = await db
    .select()
    .from(labSettings);
  const { lab, reportPrefix, allowSelfApproval, version } = row;
  return { lab: labSchema.parse(lab), reportPrefix, allowSelfApproval, version };
}

export async function saveLabSettings(tx: Database, settings: LabSettings): Promise<void> {
  await tx.insert(labSettings).values(settings).onConflictDoUpdate({ target: labSettings.sole, set: settings });
}
