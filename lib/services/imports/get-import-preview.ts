import { and, desc, eq } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { found } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import type { ImportPreview } from "@/lib/protocol/import-preview";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { uploadSchema } from "@/lib/services/uploads/schemas";
import { loadWaiting } from "./records";

export interface PreviewView extends ImportPreview {
  jobId: string;
  sha256: string;
  /** As last given for this file, or else for one of its kind. */
  supplier: string;
  sdkVersion: string;
  toeSdk: string;
}

export const getImportPreview = defineRead({
  name: "get-import-preview",
  input: uploadSchema,
  permission: "campaign.import",
  async run({ db, input }): Promise<PreviewView> {
    const { job, payload, preview } = await loadWaiting(db, input);
    const [last] = await db
      .select()
      .from(imports)
      .where(and(eq(imports.campaignId, input.campaignId), eq(imports.kind, payload.kind)))
      .orderBy(desc(imports.createdAt))
      .limit(1);
    const { supplier, sdkVersion } = payload.supplier || payload.sdkVersion ? payload : (last ?? payload);
    const { toe } = (await loadCampaign(db, input.campaignId)).plan;
    const { sha256 } = payload;
    return {
      ...found(preview ?? undefined, "The preview"),
      jobId: job.id,
      sha256,
      supplier,
      sdkVersion,
      toeSdk: toe.sdk,
    };
  },
});
