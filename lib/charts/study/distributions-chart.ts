import * as Plot from "@observablehq/plot";
import { sum } from "es-toolkit";
import { PERTURBATION_LABELS } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults } from "@/lib/whitebox/study/results";
import type { LegendEntry } from "../legend";
import { COLOURS } from "../theme";
import { drawPanels, type Panel } from "./panels";

type Distributions = NonNullable<MatcherResults["accuracy"]>["distributions"];

const KINDS = ["combined", "distortion"] as const;
const GENUINE_FILL = "#bfdbfe";
const GENUINE = { stroke: COLOURS.accent, strokeWidth: 1.75 } as const;
const IMPOSTOR = { stroke: COLOURS.ink, strokeWidth: 0.75 } as const;
const IMPOSTOR_PERTURBED = { stroke: COLOURS.second, strokeWidth: 1.75, strokeDasharray: "4 2.5" } as const;

const ENTRIES: LegendEntry[] = [
  { line: { stroke: GENUINE_FILL, strokeWidth: 10 }, text: "Genuine, unperturbed" },
  { line: GENUINE, text: "Genuine, perturbed" },
  { line: IMPOSTOR, text: "Impostor, unperturbed" },
  { line: IMPOSTOR_PERTURBED, text: "Impostor, perturbed" },
];

/** The top of the histogram, from the first bin that holds a score to the last, in shares of all its scores. */
function outline(counts: number[]): [number, number][] {
  const [first, last, all] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean), sum(counts)];
  if (all === 0) return [];
  const corner = (edge: number, count: number): [number, number] => [edge / counts.length, count / all];
  return [
    corner(first, 0),
    ...counts.slice(first, last + 1).flatMap((count, at) => [corner(first + at, count), corner(first + at + 1, count)]),
    corner(last + 1, 0),
  ];
}

function meanOf(counts: number[]): string {
  return (sum(counts.map((count, bin) => count * (bin + 0.5))) / counts.length / (sum(counts) || 1)).toFixed(2);
}

/** The paper's Figure 6, for one matcher. On a scale of square roots the impostors' peak leaves room for the rest. */
export function distributionsChart(label: string, distributions: Distributions): string {
  const { unperturbed } = distributions;
  const panels = KINDS.map((kind): Panel => ({
    title: PERTURBATION_LABELS[kind],
    x: { scale: { domain: [-0.02, 1.02] }, title: "Normalised score", ticks: [0, 0.25, 0.5, 0.75, 1], format: String },
    y: {
      scale: { type: "sqrt", domain: [0, 1.05] },
      title: "Share of scores (%)",
      ticks: [0, 0.01, 0.1, 0.25, 0.5, 1],
      format: (share) => String(100 * share),
    },
    marks: [
      Plot.areaY(outline(unperturbed.genuine), { x: "0", y2: "1", y1: 0, fill: GENUINE_FILL }),
      Plot.line(outline(distributions[kind].impostor), IMPOSTOR_PERTURBED),
      Plot.line(outline(unperturbed.impostor), IMPOSTOR),
      Plot.line(outline(distributions[kind].genuine), GENUINE),
    ],
  }));
  const spoken = Object.entries(distributions).map(
    ([name, { genuine, impostor }]) => `${name}: genuine ${meanOf(genuine)}, impostor ${meanOf(impostor)}`,
  );
  return drawPanels(
    `Histograms of the scores of ${label}. Their means are about, ${spoken.join("; ")}.`,
    ENTRIES,
    panels,
  );
}
