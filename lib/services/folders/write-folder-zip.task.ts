import { zipFolder } from "@/lib/protocol/folder/write-folder";
import type { Particulars } from "@/lib/protocol/particulars";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withBothSets } from "@/lib/services/imports/score-tables";

interface FolderRequest {
  inputs: CampaignInputs;
  particulars: Particulars;
  path: string;
}

export function writeFolderZip({ inputs, particulars, path }: FolderRequest): Promise<void> {
  return withBothSets(inputs, (tables, vendorTables) =>
    zipFolder({ campaign: campaignOf(inputs), tables, vendorTables, particulars }, path),
  );
}
