import { zipFolder } from "@/lib/protocol/folder/write-folder";
import { syntheticCampaign } from "@/lib/protocol/synthetic/campaign";

export function writeDemoZip({ today, path }: { today: string; path: string }): Promise<void> {
  return zipFolder(syntheticCampaign(today), path);
}
