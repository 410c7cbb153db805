import type { Block, ReportInput, Section } from "../model";
import { signed } from "../zoned-time";

export function amendmentsSection({ plan, amendments }: Pick<ReportInput, "plan" | "amendments">): Section {
  const list: Block = {
    kind: "table",
    caption: "Changes to the plan after collection began",
    columns: [
      { title: "Who and what", kind: "wide" },
      { title: "Reason", kind: "wide" },
    ],
    rows: amendments
      .toSorted((a, b) => +new Date(a.at) - +new Date(b.at))
      .map((each) => [
        {
          strong: signed(each, plan.timeZone),
          details: each.changes.map(({ field, from, to }) => `${field}: ${from} → ${to}`),
        },
        each.reason,
      ]),
  };
  return { title: "Amendments", blocks: amendments.length > 0 ? [list] : [] };
}
