import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";

/** 0 without a log. */
export function latestLogTime(inputs: CampaignInputs): number {
  return campaignOf(inputs).log.reduce((latest, { time }) => Math.max(latest, time), 0);
}
