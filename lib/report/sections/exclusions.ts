import { formatAgainst } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { JudgedRate } from "@/lib/stats/types";
import { NO_CLAIM_LABEL, VERDICT_LABELS } from "../labels";
import type { Block, Cell, ReportInput, Section } from "../model";
import { describeTransaction, rateWithCounts } from "../phrases";
import { describeStanding, standingViolations } from "../standing";
import { signed } from "../zoned-time";

function judged(rate: JudgedRate): Cell {
  const verdict = rate.verdict ? VERDICT_LABELS[rate.verdict] : NO_CLAIM_LABEL;
  return {
    strong: rateWithCounts(rate),
    details: [`Upper bound ${formatAgainst(rate.upperBound, rate.claim)}`, verdict],
  };
}

/** Empty unless an exclusion is in effect. */
export function putBackBlocks({ far, frr, ftar, withExcluded, findings }: Evaluation): Block[] {
  if (!withExcluded) return [];
  const standing = describeStanding(standingViolations(findings).length);
  return [
    {
      kind: "table",
      caption: `The rates without and with the excluded transactions. ${standing}`,
      columns: [
        { title: "Rate", kind: "text" },
        { title: "As reported", kind: "wide" },
        { title: "With exclusions put back", kind: "wide" },
      ],
      rows: [
        ["FAR", judged(far), judged(withExcluded.far)],
        ["FRR", judged(frr), judged(withExcluded.frr)],
        ["FTAR", { strong: rateWithCounts(ftar) }, { strong: rateWithCounts(withExcluded.ftar) }],
      ],
    },
  ];
}

export function exclusionsSection({
  plan,
  evaluation,
  exclusions,
}: Pick<ReportInput, "plan" | "evaluation" | "exclusions">): Section {
  const list: Block = {
    kind: "table",
    caption: "Transactions that an evaluator excluded",
    columns: [
      { title: "Transaction and reason", kind: "wide" },
      { title: "Excluded by", kind: "wide" },
    ],
    rows: exclusions.map((each) => [
      { strong: describeTransaction(each), details: [each.reason] },
      signed(each, plan.timeZone),
    ]),
  };
  return { title: "Exclusions", blocks: [...putBackBlocks(evaluation), ...(exclusions.length > 0 ? [list] : [])] };
}
