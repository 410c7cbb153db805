import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { runTask } from "@/lib/services/run-task";
import { freezeNotice } from "./freeze-notice";
import type { ImportKind } from "./import-kind";

export const logImport: ImportKind = {
  keepsOriginal: true,
  read: (request, control) => runTask("readLog", request, control),
  async foresee({ tx, campaignId }) {
    return { changes: freezeNotice(await loadCampaign(tx, campaignId)), warnings: [] };
  },
  async commit({ tx, campaignId, actor }) {
    await freezeIfPlanning(tx, campaignId, actor);
    return {};
  },
};
