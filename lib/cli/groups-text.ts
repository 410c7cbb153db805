import { formatClaim } from "@/lib/formats/numbers";
import type { Breakdowns } from "@/lib/protocol/breakdown/types";
import { chanceWarning, headlineOf, limitReasons, summariseWorst } from "@/lib/protocol/breakdown/wording";
import { VERDICT_LABELS } from "@/lib/report/labels";

export function groupsText(breakdowns: Breakdowns): string[] {
  const { factors, worst, limit } = breakdowns;
  const judged = limit && [
    `FRR in every group. Limit ${formatClaim(limit.limit)}: ${VERDICT_LABELS[limit.verdict].toUpperCase()}`,
    ...limitReasons(limit).map((reason) => `  ${reason}`),
    "",
  ];
  const standing = worst.filter(({ standsOut }) => standsOut).map(summariseWorst);
  const lines = [...(standing.length > 0 ? standing : [headlineOf(breakdowns)]), chanceWarning(breakdowns)];
  return [...(judged ?? []), ...(factors.length > 0 ? ["Who and when", ...lines.map((line) => `  ${line}`), ""] : [])];
}
