import { type Exploration, explore, type Question } from "@/lib/protocol/explore";
import { withScoreTables } from "@/lib/services/imports/score-tables";
import { type CampaignInputs, campaignOf } from "./campaign-inputs";

export function exploreInputs({ inputs, question }: { inputs: CampaignInputs; question: Question }): Exploration {
  return withScoreTables(inputs.scoreFiles, (tables) => explore(campaignOf(inputs), tables, question));
}
