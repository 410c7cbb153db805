import * as Plot from "@observablehq/plot";
import { range } from "es-toolkit";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import { PERTURBATION_LABELS, type PerturbationKind } from "@/lib/whitebox/perturb/perturbation";
import type { MatcherResults, StudyResults } from "@/lib/whitebox/study/results";
import type { Look } from "../legend";
import { COLOURS } from "../theme";
import { labelled } from "./labels";
import { levelLabels } from "./level-labels";
import { drawPanels, frameWidth, type Panel } from "./panels";

type Accuracy = NonNullable<MatcherResults["accuracy"]>;
export type TarPoint = Accuracy["curves"][number]["points"][number];

/** The unperturbed point as level 0, and then each level. */
export function tarPoints({ unperturbed, curves }: Accuracy, kind: PerturbationKind): TarPoint[] {
  return [{ ...unperturbed, level: 0 }, ...(curves.find((curve) => curve.kind === kind)?.points ?? [])];
}

const STROKES = [
  COLOURS.accent,
  COLOURS.second,
  COLOURS.ink,
  "#0f766e",
  "#a21caf",
  "#4d7c0f",
  "#be123c",
  COLOURS.muted,
];
const DASHES = [undefined, "6 3", "1.5 2.5", "8 3 1.5 3"];
const SYMBOLS = ["circle", "square", "triangle", "diamond"] as const;

/** Four shapes, filled and then hollow. */
function lookOf(place: number): Required<Look> {
  const stroke = STROKES[place % STROKES.length]!;
  return {
    line: { stroke, strokeWidth: 1.5, strokeDasharray: DASHES[(place + Math.floor(place / 4)) % 4] },
    dot: { symbol: SYMBOLS[place % 4]!, r: 2.6, fill: place % 8 < 4 ? stroke : "white", stroke, strokeWidth: 1 },
  };
}

/** Combined comes last, since its labels need the whole width. */
const ORDER: PerturbationKind[] = ["position", "missing", "spurious", "distortion", "combined"];
const DIGIT_WIDTH = 7;

/** The paper's Figure 7: TAR against each perturbation's rising levels. The study must have measured accuracy. */
export function tarChart(results: StudyResults): string {
  const series = labelled(results).flatMap(({ label, accuracy }, at) =>
    accuracy ? { ...lookOf(at), text: label, accuracy } : [],
  );
  // Side by side within a level, so that no interval hides another.
  const step = Math.min(0.12, 0.6 / series.length);

  const panelOf = (kind: PerturbationKind): Panel => {
    const { title, labels } = levelLabels(kind, results.design.levels);
    const ticks = [["0"], ...labels];
    const widest = DIGIT_WIDTH * Math.max(...ticks.flat().map(({ length }) => length));
    const every = Math.ceil((widest * ticks.length) / frameWidth(kind === "combined" ? 1 : 2));
    return {
      title: PERTURBATION_LABELS[kind],
      labelLines: ticks[1]!.length,
      x: {
        scale: { domain: [-0.5, ticks.length - 0.5] },
        title,
        fontSize: 9.5,
        ticks: range(0, ticks.length, every),
        format: (level) => ticks[level]!.join("\n"),
      },
      y: {
        scale: { domain: [-0.04, 1.04] },
        title: "TAR (%)",
        ticks: [0, 0.25, 0.5, 0.75, 1],
        format: (tar) => String(100 * tar),
      },
      marks: series.map(({ accuracy, line, dot }, at) => {
        const points = tarPoints(accuracy, kind).map(({ level, tar, tarInterval }) => ({
          x: level + (at - (series.length - 1) / 2) * step,
          tar,
          ...tarInterval,
        }));
        return [
          Plot.ruleX(points, { x: "x", y1: "low", y2: "high", stroke: line.stroke, strokeOpacity: 0.55 }),
          Plot.line(points, { ...line, x: "x", y: "tar" }),
          Plot.dot(points, { ...dot, x: "x", y: "tar" }),
        ];
      }),
    };
  };

  const spoken = series.map(({ text, accuracy }) => {
    const last = ORDER.map((kind) => `${kind} ${formatPercent(tarPoints(accuracy, kind).at(-1)!.tar)}`);
    return `${text}: ${formatPercent(accuracy.unperturbed.tar)} unperturbed, and at the last level ${last.join(", ")}.`;
  });
  const title = `TAR at FAR ${formatClaim(results.design.accuracy!.far)} against the level of each perturbation.`;
  return drawPanels([title, ...spoken].join(" "), series, ORDER.map(panelOf));
}
