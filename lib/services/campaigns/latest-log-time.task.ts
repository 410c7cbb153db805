import { attemptOfEntry } from "@/lib/protocol/counting/cover-entries";
import { placeRows } from "@/lib/protocol/placing/place-rows";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";

/** 0 without a log or a station entry. */
export function latestLogTime(inputs: CampaignInputs): number {
  const campaign = campaignOf(inputs);
  return [...placeRows(campaign).attempts, ...campaign.entries.map(attemptOfEntry)].reduce(
    (latest, { time }) => Math.max(latest, time),
    0,
  );
}
