import { type Labelled, labelled } from "@/lib/charts/study/labels";
import { formatCount, plural } from "@/lib/formats/numbers";
import { PERTURBATION_KINDS, PERTURBATION_LABELS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import { paragraph, statement, table } from "../blocks";
import type { Section } from "../model";
import { type MatcherRow, matcherTables } from "./matcher-tables";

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

/** A normalised score, never as "-0.000". */
export const formatScore = (score: number): string => Number(score.toFixed(3)).toFixed(3);

/** A raw score, without the noise of its last binary digits. */
export const formatRaw = (score: number): string => String(Number(score.toPrecision(7)));

const MEASURES: Record<string, (row: Row) => string> = {
  "Uncertainty u": ({ u }) => u.toFixed(4),
  "Its square, u²": ({ u }) => (u ** 2).toFixed(5),
  "Mean score": ({ meanScore }) => formatScore(meanScore),
  "Drop in the mean score": ({ drop }) => formatScore(drop),
};

const group = (title: string): MatcherRow => ({ title: { strong: title }, cell: () => "" });

const ROWS: MatcherRow[] = [
  ...Object.entries(MEASURES).flatMap(([title, format]) => [
    group(title),
    ...PERTURBATION_KINDS.map((kind) => ({
      title: PERTURBATION_LABELS[kind],
      cell({ uncertainty }: Labelled) {
        const row = uncertainty?.find((each) => each.kind === kind);
        return row ? format(row) : "–";
      },
    })),
  ]),
  group("Bounds of the normalisation"),
  { title: "Raw score taken as 0", cell: ({ bounds }) => formatRaw(bounds.low) },
  { title: "Raw score taken as 1", cell: ({ bounds }) => formatRaw(bounds.high) },
];

export function uncertaintySections(results: StudyResults): Section[] {
  const size = results.design.uncertainty;
  if (!size) return [];
  const matchers = labelled(results);
  const abreast = matchers.some(({ label }) => label.length > 16) ? 3 : 4;
  const blocks = [
    paragraph(
      `For each perturbation at its realistic amount, ${plural(size.templates, "template was", "templates were each")} compared with ` +
        `${formatCount(size.draws)} perturbed copies. The uncertainty u is the root mean square, over the templates, of the ` +
        "standard deviation of a template's scores. The drop is from the mean score of a template against itself.",
    ),
    statement(
      "u measures spread, not harm: a matcher that gives every copy the same low score has a u of 0. Read it beside " +
        "the drop. Each matcher's scores are scaled between its own least and greatest in this study, so neither figure ranks one matcher above another.",
    ),
    ...matcherTables("Uncertainty and mean score at realistic amounts", matchers, ROWS, {
      corner: "Figure",
      kind: "number",
      abreast,
    }),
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
