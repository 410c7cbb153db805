import { bootstrapChart } from "@/lib/charts/bootstrap-chart";
import { formatAgainst, formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import {
  BOUND_LABELS,
  BOUND_NAMES,
  type BoundName,
  type JudgedRate,
  type Method,
  type RateName,
} from "@/lib/stats/types";
import { facts, heading, paragraph } from "../blocks";
import { RATE_LABELS } from "../labels";
import type { Block, Cell, ReportInput } from "../model";
import { claimWithOdds, counts, ruleOfThreeText } from "../phrases";

const BASES: Record<BoundName, string> = {
  ruleOfThree: "The best that a flawless test of this crew could show",
  binomial: "Clopper–Pearson, as if all trials were independent",
  bootstrap: "Nested resampling by person",
  clustered: "Allows for errors that gather on a few people",
};

function boundRow(bound: BoundName, rate: JudgedRate, method: Method): Cell[] {
  const value = formatAgainst(rate.bounds[bound], rate.claim);
  const label = BOUND_LABELS[bound];
  if (rate.bounds[bound] === null) return [label, BASES[bound], value, "Needs subject ids"];
  if (bound === rate.decidingBound) return [{ strong: label }, BASES[bound], { strong: value }, { strong: "Decides" }];
  return [label, BASES[bound], value, method.decidingBounds.includes(bound) ? "Considered" : "For comparison"];
}

function results(name: RateName, errors: string, rate: JudgedRate, method: Method): Block[] {
  if (rate.trials === 0) return [paragraph(`There are no trials, so ${name} was not measured.`)];
  const blocks: Block[] = [
    facts({
      Claim: rate.claim === null ? "None" : claimWithOdds(rate.claim),
      [errors]: counts(rate),
      [`Observed ${name}`]: formatAgainst(rate.rate, rate.claim),
      "People who gave probes": rate.people === null ? "Unknown" : formatCount(rate.people),
      "Independent trials": rate.independentTrials === null ? "Unknown" : formatCount(rate.independentTrials),
      "Rule of 3": ruleOfThreeText(rate),
      "Rule of 30": rate.ruleOfThirty.text,
    }),
    {
      kind: "table",
      caption: `One-sided upper bounds on ${name} at ${formatClaim(method.confidence)} confidence`,
      columns: [
        { title: "Bound", kind: "text" },
        { title: "Basis", kind: "wide" },
        { title: "Value", kind: "number" },
        { title: "Role", kind: "text" },
      ],
      rows: BOUND_NAMES.map((bound) => boundRow(bound, rate, method)),
    },
  ];
  if (rate.distribution) {
    blocks.push({
      kind: "figure",
      caption: `Bootstrap distribution of ${name}. The mean of the replicates is ${formatPercent(rate.distribution.mean)}.`,
      svg: bootstrapChart(rate, name, method.confidence),
    });
  }
  return blocks;
}

export function farBlocks({ evaluation: { far, method } }: ReportInput): Block[] {
  const definition =
    "A trial is one person's transaction held against another person's reference. It is a false accept if any of " +
    "its attempts matches. A transaction that gave no score is not a trial.";
  return [heading(`${RATE_LABELS.FAR} (FAR)`), paragraph(definition), ...results("FAR", "False accepts", far, method)];
}

export function frrBlocks({ evaluation: { frr, method } }: ReportInput): Block[] {
  const definition =
    "A trial is a transaction held against the reference of the same person and instance. It is a false reject if " +
    "none of its attempts is accepted, even if they all failed to give a score.";
  return [heading(`${RATE_LABELS.FRR} (FRR)`), paragraph(definition), ...results("FRR", "False rejects", frr, method)];
}
