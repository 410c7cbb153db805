import { type Labelled, labelled } from "@/lib/charts/study/labels";
import { formatCount, plural } from "@/lib/formats/numbers";
import { PERTURBATION_KINDS, PERTURBATION_LABELS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { paragraph, statement, table } from "../blocks";
import type { Section } from "../model";
import { type MatcherRow, matcherTables } from "./matcher-tables";
import { formatRaw, formatScore } from "./scores";

type Row = NonNullable<MatcherResults["uncertainty"]>[number];

export const PAPER = "Grosz, Engelsma, Paulter and Jain (2020)";

/** Its Table 3, for COTS-A, COTS-B and SourceAFIS. */
const PAPER_UNCERTAINTY: Record<PerturbationKind, number[]> = {
  position: [0.001, 0.001, 0.001],
  missing: [0.009, 0.007, 0.005],
  spurious: [0.005, 0.005, 0.002],
  combined: [0.006, 0.008, 0.007],
  distortion: [0.029, 0.025, 0.028],
};

function measureRows(title: string, format: (row: Row) => string): MatcherRow[] {
  return [
    { title: { strong: title }, cell: () => "" },
    ...PERTURBATION_KINDS.map((kind) => ({
      title: PERTURBATION_LABELS[kind],
      cell: ({ uncertainty }: Labelled) => format(uncertainty!.find((row) => row.kind === kind)!),
    })),
  ];
}

const SPREAD = [
  ...measureRows("Uncertainty u", ({ u }) => u.toFixed(4)),
  ...measureRows("Its square, u²", ({ u }) => (u ** 2).toFixed(5)),
];

const HARM: MatcherRow[] = [
  ...measureRows("Mean score", ({ meanScore }) => formatScore(meanScore)),
  ...measureRows("Its drop", ({ drop }) => formatScore(drop)),
  { title: { strong: "Raw bounds" }, cell: ({ bounds }) => `${formatRaw(bounds.low)} to ${formatRaw(bounds.high)}` },
];

export function uncertaintySections(results: StudyResults): Section[] {
  const size = results.design.uncertainty;
  if (!size) return [];
  const matchers = labelled(results);
  const blocks = [
    paragraph(
      `For each perturbation at its realistic amount, ${plural(size.templates, "template was", "templates were each")} compared with ` +
        `${formatCount(size.draws)} perturbed copies. The uncertainty u is the root mean square, over the templates, of the ` +
        "standard deviation of a template's scores. The drop is from the mean score of a template against itself.",
    ),
    statement(
      "u measures spread, not harm: a matcher that gives every copy the same low score has a u of 0. Read it beside " +
        "the drop. Each matcher's scores are scaled to run from 0 to 1 between its own raw bounds, so neither figure ranks one matcher above another.",
    ),
    ...matcherTables("Spread of the scores, after the paper's Table 3", matchers, SPREAD),
    ...matcherTables("Harm to the scores, and the raw scores taken as 0 and 1", matchers, HARM),
    paragraph(
      "The paper's values are for reference only. They come from other prints, another distortion model and bounds " +
        "that it does not state, so they are not expected to agree. Their size may be nearer to u² than to u, which is why both are given.",
    ),
    table(
      `Uncertainty as published by ${PAPER}, in their Table 3`,
      { Perturbation: "wide", "COTS-A": "number", "COTS-B": "number", SourceAFIS: "number" },
      PERTURBATION_KINDS.map((kind) => [PERTURBATION_LABELS[kind], ...PAPER_UNCERTAINTY[kind].map(formatScore)]),
    ),
  ];
  return [{ title: "Uncertainty at realistic amounts", blocks }];
}
