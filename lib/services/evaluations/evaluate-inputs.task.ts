import { evaluate } from "@/lib/protocol/evaluate";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { withScoreTables } from "@/lib/services/imports/score-tables";
import type { CampaignInputs } from "./load-inputs";

export function evaluateInputs(
  { campaign, scoreFiles }: CampaignInputs,
  onProgress: (fraction: number) => void,
): Evaluation {
  return withScoreTables(scoreFiles, (tables) => evaluate(campaign, tables, onProgress));
}
