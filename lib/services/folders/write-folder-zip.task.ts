import { zipFolder } from "@/lib/protocol/folder/write-folder";
import type { Particulars } from "@/lib/protocol/particulars";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withScoreTables } from "@/lib/services/imports/score-tables";

interface FolderRequest {
  inputs: CampaignInputs;
  particulars: Particulars;
  path: string;
}

export function writeFolderZip({ inputs, particulars, path }: FolderRequest): Promise<void> {
  return withScoreTables(inputs.scoreFiles, (tables) =>
    zipFolder({ campaign: campaignOf(inputs), tables, particulars }, path),
  );
}
