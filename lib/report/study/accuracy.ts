import { distributionsChart } from "@/lib/charts/study/distributions-chart";
import { labelled } from "@/lib/charts/study/labels";
import { tarChart, type TarPoint } from "@/lib/charts/study/tar-chart";
import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import { levelTexts } from "@/lib/whitebox/perturb/amounts";
import { PERTURBATION_LABELS } from "@/lib/whitebox/perturb/perturbation";
import { intervalNote } from "@/lib/whitebox/study/notes";
import type { StudyResults } from "@/lib/whitebox/study/results";
import { paragraph, table } from "../blocks";
import type { Block, Cell, Section } from "../model";
import { formatRaw } from "./scores";

/** The paper's Figures 7 and 6. */
export function accuracySections(results: StudyResults): Section[] {
  const size = results.design.accuracy;
  if (!size) return [];
  const far = formatClaim(size.far);
  const curves: Block[] = [
    paragraph(
      `At each level, one impression was compared with a perturbed second one, in ${formatCount(size.genuine)} genuine and ` +
        `${formatCount(size.impostor)} impostor pairs. The threshold was found anew each time, as the loosest whose FAR does not ` +
        `exceed ${far}. A device keeps one threshold, so its rates would differ.`,
    ),
    {
      kind: "figure",
      caption:
        `TAR at FAR ${far} against the amount of each perturbation, after the paper's Figure 7. Upright lines are 95\u00a0% intervals. ` +
        "Levels are evenly spaced whatever their amounts, 0 is unperturbed, and matchers are set slightly apart. A move comes with a turn, which the tables give.",
      svg: tarChart(results),
    },
    paragraph(intervalNote(size)),
  ];
  const histograms = labelled(results).flatMap(({ label, accuracy }): Block[] =>
    accuracy
      ? [
          {
            kind: "figure",
            caption: `Scores of ${label}, after the paper's Figure 6.`,
            svg: distributionsChart(label, accuracy.distributions),
          },
        ]
      : [],
  );
  const reading = paragraph(
    "Genuine and impostor scores, unperturbed and at realistic amounts. Each histogram gives shares of its own " +
      "scores, on a scale of square roots so that the tails show.",
  );
  return [
    { title: "Accuracy as the perturbation rises", blocks: curves },
    { title: "Score distributions", blocks: [reading, ...histograms] },
  ];
}

const COLUMNS = {
  Level: "wide",
  TAR: "number",
  "True accepts": "number",
  "95\u00a0% interval": "number",
  Threshold: "number",
  "FAR (false accepts)": "number",
} as const;

/** 1,999 of 2,000 must not read as 100 %. */
export const formatTar = (tar: number): string => formatPercent(tar, tar > 0.99 ? 4 : 3);

function pointCells({ tar, trueAccepts, tarInterval, threshold, far, falseAccepts }: Omit<TarPoint, "level">): Cell[] {
  return [
    formatTar(tar),
    formatCount(trueAccepts),
    `${formatTar(tarInterval.low).slice(0, -2)}–${formatTar(tarInterval.high)}`,
    threshold === null ? "Rejects all" : formatRaw(threshold),
    `${formatPercent(far)} (${formatCount(falseAccepts)})`,
  ];
}

/** The counts behind the curves. */
export function pointSections(results: StudyResults): Section[] {
  const { accuracy: size, levels } = results.design;
  if (!size) return [];
  const blocks = labelled(results).flatMap(({ label, accuracy }) => {
    if (!accuracy) return [];
    const rows = accuracy.curves.flatMap(({ kind, points }): Cell[][] => {
      const amounts = levelTexts(kind, levels);
      return [
        [{ strong: PERTURBATION_LABELS[kind] }, "", "", "", "", ""],
        ...points.map((point) => [`${point.level}: ${amounts[point.level - 1]}`, ...pointCells(point)]),
      ];
    });
    const caption = `${label} at each level, of ${formatCount(size.genuine)} genuine and ${formatCount(size.impostor)} impostor pairs. A threshold is the lowest raw score that was accepted`;
    return table(caption, COLUMNS, [[{ strong: "Unperturbed" }, ...pointCells(accuracy.unperturbed)], ...rows]);
  });
  return [{ title: "The counts behind the curves", blocks }];
}
