import { writeFolder } from "@/lib/protocol/folder/write-folder";
import { zipFolder } from "@/lib/protocol/folder/zip";
import { openScoreTable } from "@/lib/scores/table-file";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";

export async function writeFolderZip({ inputs, path }: { inputs: CampaignInputs; path: string }): Promise<void> {
  const tables = inputs.scoreFiles.map((file) => openScoreTable(file.path, file.name));
  await zipFolder(writeFolder(campaignOf(inputs), tables), path).finally(() =>
    tables.forEach((table) => table.close()),
  );
}
