import * as Plot from "@observablehq/plot";
import { formatAgainst } from "@/lib/formats/numbers";
import { ENOUGH_ERRORS } from "@/lib/stats/rate";
import type { JudgedRate } from "@/lib/stats/types";
import type { ChartData } from "./chart-data";
import type { LegendEntry } from "./legend";
import type { ProbitScale } from "./probit-scale";
import { COLOURS } from "./theme";

export const FEW_ERRORS_LINE = { stroke: COLOURS.tintEdge, strokeWidth: 1, strokeDasharray: "2 2" } as const;
const BOUND_LINE = { stroke: COLOURS.second, strokeWidth: 1.75 } as const;
const TRANSACTION_DOT = { symbol: "diamond2", r: 6, fill: "white", stroke: COLOURS.second, strokeWidth: 1.75 } as const;

/** Tints the rates that rest on too few errors for the rule of 30. */
export function fewErrors({ mated, nonMated }: ChartData, x: ProbitScale, y: ProbitScale): Plot.Markish[] {
  const edge = ({ place, domain }: ProbitScale, trials: number): number =>
    trials < ENOUGH_ERRORS ? domain[1] : Math.min(domain[1], place((ENOUGH_ERRORS - 0.5) / trials));
  const [right, top] = [edge(x, nonMated), edge(y, mated)];
  return [
    Plot.rect([0], { x1: x.domain[0], x2: right, fill: COLOURS.tint }),
    Plot.rect([0], { y1: y.domain[0], y2: top, fill: COLOURS.tint }),
    Plot.ruleX([right], FEW_ERRORS_LINE),
    Plot.ruleY([top], FEW_ERRORS_LINE),
  ];
}

type Measured = JudgedRate & { rate: number };

function measured({ far, frr }: ChartData): [far: Measured, frr: Measured] | null {
  const has = (judged?: JudgedRate): judged is Measured => judged !== undefined && judged.rate !== null;
  return has(far) && has(frr) ? [far, frr] : null;
}

export function transactionEntries(data: ChartData): LegendEntry[] {
  const rates = measured(data);
  if (!rates) return [];
  const both = (figure: "rate" | "upperBound"): string =>
    rates.map((own, at) => `${at ? "FRR" : "FAR"} ${formatAgainst(own[figure], own.claim)}`).join(", ");
  const bounded = rates.some(({ upperBound }) => upperBound !== null);
  return [
    { dot: TRANSACTION_DOT, text: `Transactions: ${both("rate")}` },
    ...(bounded ? [{ line: BOUND_LINE, text: `Their upper bounds: ${both("upperBound")}` }] : []),
  ];
}

/** FAR and FRR as a point, with an arm to each upper bound. */
export function transactionMarks(data: ChartData, x: ProbitScale, y: ProbitScale): Plot.Markish[] {
  const rates = measured(data);
  if (!rates) return [];
  const [far, frr] = rates;
  const [across, up] = [x.place(far.rate), y.place(frr.rate)];
  const arm = (end: [number, number], rotate: number): Plot.Markish[] => [
    Plot.line([[across, up], end], BOUND_LINE),
    Plot.vector([end], { ...BOUND_LINE, shape: CAP, length: 10, rotate }),
  ];
  return [
    far.upperBound === null ? null : arm([x.place(far.upperBound), up], 0),
    frr.upperBound === null ? null : arm([across, y.place(frr.upperBound)], 90),
    Plot.dot([[across, up]], TRANSACTION_DOT),
  ];
}

const CAP: Plot.VectorShapeImplementation = {
  draw(path, length) {
    path.moveTo(0, 0);
    path.lineTo(0, -length);
  },
};
