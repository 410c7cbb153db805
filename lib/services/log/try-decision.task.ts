import { decidedKind } from "@/lib/protocol/placing/fit-rows";
import { decisionsByReading, placeRows, readingKey } from "@/lib/protocol/placing/place-rows";
import type { RowDecision } from "@/lib/protocol/placing/records";
import { type CampaignInputs, campaignOf } from "@/lib/services/evaluations/campaign-inputs";

/** Whether a decision would settle its rows, and unsettle no others. */
export function tryDecision({
  inputs,
  decision,
}: {
  inputs: CampaignInputs;
  decision: RowDecision;
}): "settles" | "not-waiting" | "decided" | "instance" | "own-ids" | "clashes" {
  const campaign = campaignOf(inputs);
  const [own, earlier] = [decisionsByReading([decision]), decisionsByReading(campaign.rowDecisions)];
  const { waiting, attempts } = placeRows(campaign);
  const chosen = waiting.map(({ row }) => readingKey(row)).filter((key) => own.has(key));
  if (new Set(chosen).size < own.size) return "not-waiting";
  if (chosen.some((key) => earlier.has(key))) return "decided";
  const after = placeRows({ ...campaign, rowDecisions: [...campaign.rowDecisions, decision] });
  if (after.waiting.length === waiting.length - chosen.length) return "settles";
  const rows = waiting.map(({ row }) => row).filter((row) => own.has(readingKey(row)));
  if (!rows.every((row) => decidedKind(row, decision))) return "own-ids";
  const other = attempts.find(({ subject, kind }) => subject === decision.subject && kind !== "practice");
  return other && !other.instance !== !(decision.instance || rows[0]!.instance) ? "instance" : "clashes";
}
