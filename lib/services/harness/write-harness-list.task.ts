import { writeFile } from "node:fs/promises";
import { harnessList } from "@/lib/protocol/harness-list";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withScoreTables } from "@/lib/services/imports/score-tables";

export function writeHarnessList({ inputs, path }: { inputs: CampaignInputs; path: string }): Promise<void> {
  return withScoreTables(inputs.scoreFiles, (tables) =>
    writeFile(path, harnessList(campaignOf(inputs), tables), { mode: 0o600 }),
  );
}
