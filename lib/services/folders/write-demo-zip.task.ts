import { writeFolder } from "@/lib/protocol/folder/write-folder";
import { zipFolder } from "@/lib/protocol/folder/zip";
import { syntheticCampaign } from "@/lib/protocol/synthetic/campaign";

export function writeDemoZip({ today, path }: { today: string; path: string }): Promise<void> {
  const { campaign, tables } = syntheticCampaign(today);
  return zipFolder(writeFolder(campaign, tables), path);
}
