import { groupRows } from "@/lib/protocol/breakdown/group-rows";
import type { GroupLimit } from "@/lib/protocol/breakdown/types";
import { judgedName } from "@/lib/protocol/breakdown/wording";
import { VERDICT_LABELS } from "../labels";
import type { ReportInput } from "../model";
import { claimCell, rateCell, type Value } from "./cells";
import type { DataSheet } from "./sheet";

export function groupSheet({ evaluation: { breakdowns } }: ReportInput): DataSheet {
  return {
    name: "Groups",
    titles: [
      "By",
      "Group",
      "Rate",
      "People",
      "Small group",
      "Errors",
      "Trials",
      "Observed",
      "Upper bound",
      "Ratio to the whole",
    ],
    rows: groupRows(breakdowns).map(
      ({ factor, group, name, people, small, errors, trials, rate, upperBound, ratio }) => [
        ...[factor, group, name, people, small ? "Yes" : "No", errors, trials],
        rateCell(rate),
        rateCell(upperBound),
        ratio === null ? null : { type: Number, value: ratio, format: "0.0" },
      ],
    ),
  };
}

/** Rows of the sheet of verdicts, up to the upper bound. */
export function groupVerdictRows(judged: GroupLimit | null): Value[][] {
  if (!judged) return [];
  return judged.groups.map((group) => [
    `FRR, ${judgedName(group)}`,
    VERDICT_LABELS[group.verdict],
    claimCell(judged.limit),
    rateCell(group.frr?.rate ?? null, judged.limit),
    rateCell(group.frr?.upperBound ?? null, judged.limit),
  ]);
}
