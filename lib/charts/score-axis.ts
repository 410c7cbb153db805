import * as Plot from "@observablehq/plot";
import type { DecisionRule } from "@/lib/scores/selection";
import type { ScoreBin } from "@/lib/stats/types";
import type { Axis } from "./axes";
import type { LegendEntry } from "./legend";
import { COLOURS } from "./theme";

const THRESHOLD_LINE = { stroke: COLOURS.ink, strokeWidth: 1.25 } as const;

export interface ScoreAxis {
  domain: [number, number];
  axis: Axis;
  /** The threshold's line, and its entry in the legend. */
  mark: Plot.Markish;
  entries: LegendEntry[];
}

/** The scores without their outliers, which charts against score share. */
export function scoreAxis(title: string, bins: ScoreBin[], { threshold, scoreDirection }: DecisionRule): ScoreAxis {
  const edges = bins.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
  const [low, high] = [edges[0]!, edges.at(-1)!];
  const shown = threshold !== null && threshold >= low && threshold <= high ? [threshold] : [];
  return {
    domain: [low, high],
    axis: {
      title: `${title} (${scoreDirection === "distance" ? "lower" : "higher"} is more alike)`,
      ticks: Math.max(String(low).length, String(high).length) > 7 ? 3 : 7,
      format: String,
    },
    mark: Plot.ruleX(shown, THRESHOLD_LINE),
    entries:
      threshold === null
        ? []
        : [{ line: THRESHOLD_LINE, text: `Threshold ${threshold}${shown.length > 0 ? "" : ", off the scale"}` }],
  };
}
