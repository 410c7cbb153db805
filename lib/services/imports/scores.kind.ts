import { freezeIfPlanning } from "@/lib/services/campaigns/begin-collection";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { runTask } from "@/lib/services/run-task";
import { freezeNotice } from "./freeze-notice";
import type { ImportKind, Reading } from "./import-kind";

const inPilot = ({ piloted, frozenAt }: { piloted: boolean; frozenAt: unknown }): boolean => piloted && !frozenAt;

const PILOT = "These scores belong to the pilot, so they will not count.";

export const scoresImport: ImportKind<Reading & { begunInPilot: boolean }> = {
  keepsOriginal: true,
  async read(request, control) {
    return { ...(await runTask("readScoreFile", request, control)), begunInPilot: inPilot(request.inputs.records) };
  },
  restsOn: ({ records }) => records.plan.scoreDirection,
  async foresee({ tx, campaignId }, { begunInPilot }) {
    const campaign = await loadCampaign(tx, campaignId);
    const pilot = begunInPilot || inPilot(campaign);
    return { pilot, changes: freezeNotice(campaign), warnings: pilot ? [PILOT] : [] };
  },
  async commit({ tx, campaignId, actor }, { begunInPilot }) {
    await freezeIfPlanning(tx, campaignId, actor);
    const pilot = begunInPilot || inPilot(await loadCampaign(tx, campaignId));
    return pilot ? { pilot, summary: PILOT } : {};
  },
};
