import { zipFolder } from "@/lib/protocol/folder/write-folder";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withScoreTables } from "@/lib/services/imports/score-tables";

export function writeFolderZip({ inputs, path }: { inputs: CampaignInputs; path: string }): Promise<void> {
  return withScoreTables(inputs.scoreFiles, (tables) => zipFolder({ campaign: campaignOf(inputs), tables }, path));
}
