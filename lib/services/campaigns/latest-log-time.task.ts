import { attemptOfEntry } from "@/lib/protocol/counting/cover-entries";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";

/** 0 without a log or a station entry. */
export function latestLogTime(inputs: CampaignInputs): number {
  const { log, entries } = campaignOf(inputs);
  return [...log, ...entries.map(attemptOfEntry)].reduce((latest, { time }) => Math.max(latest, time), 0);
}
