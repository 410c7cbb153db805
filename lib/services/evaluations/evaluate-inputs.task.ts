import { evaluate } from "@/lib/protocol/evaluate";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { withBothSets } from "@/lib/services/imports/score-tables";
import { type CampaignInputs, campaignOf } from "./campaign-inputs";

export function evaluateInputs(inputs: CampaignInputs, onProgress: (fraction: number) => void): Evaluation {
  return withBothSets(inputs, (tables, vendorTables) => evaluate(campaignOf(inputs), tables, onProgress, vendorTables));
}
