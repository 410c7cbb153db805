import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { runTask } from "@/lib/services/run-task";
import type { ImportKind, Reading } from "./import-kind";

const inPilot = ({ piloted, frozenAt }: { piloted: boolean; frozenAt: unknown }): boolean => piloted && !frozenAt;

export const scoresImport: ImportKind<Reading & { begunInPilot: boolean }> = {
  keepsOriginal: true,
  async read(request, control) {
    return { ...(await runTask("readScoreFile", request, control)), begunInPilot: inPilot(request.inputs.records) };
  },
  async commit({ tx, campaignId, actor }, { begunInPilot }) {
    await freezeIfPlanning(tx, campaignId, actor);
    const pilot = begunInPilot || inPilot(await loadCampaign(tx, campaignId));
    return pilot ? { pilot, summary: "These scores belong to the pilot, so they will not count." } : {};
  },
};
