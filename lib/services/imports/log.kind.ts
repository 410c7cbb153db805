import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { runTask } from "@/lib/services/run-task";
import type { ImportKind } from "./import-kind";

export const logImport: ImportKind = {
  keepsOriginal: true,
  read: (request, control) => runTask("readLog", request, control),
  async commit({ tx, campaignId, actor }) {
    await freezeIfPlanning(tx, campaignId, actor);
    return {};
  },
};
