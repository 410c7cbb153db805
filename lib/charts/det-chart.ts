import * as Plot from "@observablehq/plot";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import type { OperatingPoint } from "@/lib/stats/types";
import { type ChartData, missingScores } from "./chart-data";
import { detAxes, FRAME_HEIGHT } from "./det-axes";
import { CURVE_LINE, detCurve } from "./det-curve";
import { FEW_ERRORS_LINE, fewErrors, transactionEntries, transactionMarks } from "./det-marks";
import { drawChart, emptyChart, FRAME_WIDTH, MARGINS, withLegend } from "./draw-chart";
import { CLAIM_LINE, legend, type LegendEntry, THRESHOLD_DOT } from "./legend";
import { type ProbitScale, probitScale, SMALLEST_RATE } from "./probit-scale";
import { CHART_WIDTH, COLOURS } from "./theme";

/** Open and larger, so that both show when they coincide. */
const EER_DOT = { symbol: "square", r: 6.5, fill: "none", stroke: COLOURS.ink, strokeWidth: 1.5 } as const;

/** A point with its place in the picture, as shares of the width and the height. */
export interface Spot extends OperatingPoint {
  left: number;
  top: number;
}

function drawable(...rates: (number | null | undefined)[]): number[] {
  return rates.flatMap((rate) => (rate && rate >= SMALLEST_RATE && rate <= 1 - SMALLEST_RATE ? rate : []));
}

function layOut(data: ChartData): { x: ProbitScale; y: ProbitScale; entries: LegendEntry[] } {
  const { det, far, frr, fmr, fnmr } = data;
  const eer = data.eer!.rate;
  // With one score for all, the curve is its two ends, and both must show.
  const always = [eer, ...(det.length <= 2 ? [1] : [])];
  const marked = (rates: (number | null | undefined)[], claim?: number | null): number[] => [
    ...always,
    ...rates.flatMap((rate) => rate ?? []),
    ...drawable(claim),
  ];
  const claims = [
    ...drawable(far?.claim).map((claim) => `FAR ${formatClaim(claim)} (vertical)`),
    ...drawable(frr?.claim).map((claim) => `FRR ${formatClaim(claim)} (horizontal)`),
  ];
  const atThreshold = fmr && fnmr && `FMR ${formatPercent(fmr.rate)}, FNMR ${formatPercent(fnmr.rate)}`;
  return {
    x: probitScale(data.nonMated, marked([fmr?.rate, far?.rate, far?.upperBound], far?.claim)),
    y: probitScale(data.mated, marked([fnmr?.rate, frr?.rate, frr?.upperBound], frr?.claim)),
    entries: [
      { line: CURVE_LINE, text: "Comparisons, dotted where the curve jumps to or from 0 or 100\u00a0%" },
      ...(atThreshold ? [{ dot: THRESHOLD_DOT, text: `At the threshold: ${atThreshold}` }] : []),
      { dot: EER_DOT, text: `EER ${formatPercent(eer)}` },
      { line: FEW_ERRORS_LINE, text: "Tinted: fewer than 30 false matches, or false non-matches" },
      ...transactionEntries(data),
      ...(claims.length > 0 ? [{ line: CLAIM_LINE, text: `Claimed for transactions: ${claims.join(", ")}` }] : []),
    ],
  };
}

/** FNMR against FMR on probit axes. FAR, FRR, their bounds and the claims share the axes, but need not lie on the curve. */
export function detChart(data: ChartData): string {
  const { det, eer, far, frr, fmr, fnmr } = data;
  if (eer === null) return emptyChart(`No DET curve: ${missingScores(data)}.`);
  const { x, y, entries } = layOut(data);
  return drawChart(`DET curve of FNMR against FMR. ${entries.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(entries, FRAME_HEIGHT),
    x: { domain: x.domain },
    y: { domain: y.domain },
    marks: [
      fewErrors(data, x, y),
      detAxes(x, y),
      Plot.ruleX(drawable(far?.claim).map(x.place), CLAIM_LINE),
      Plot.ruleY(drawable(frr?.claim).map(y.place), CLAIM_LINE),
      detCurve(det, x, y),
      transactionMarks(data, x, y),
      Plot.dot([[x.place(eer.rate), y.place(eer.rate)]], EER_DOT),
      fmr && fnmr && Plot.dot([[x.place(fmr.rate!), y.place(fnmr.rate!)]], THRESHOLD_DOT),
      legend(entries),
    ],
  });
}

/** Where `detChart` draws each of the points, without those that lie outside its frame. */
export function detSpots(data: ChartData, points: OperatingPoint[]): Spot[] {
  const { x, y, entries } = layOut(data);
  const { height, marginTop } = withLegend(entries, FRAME_HEIGHT);
  const share = ({ domain: [low, high], place }: ProbitScale, rate: number): number =>
    (place(rate) - low) / (high - low);
  return points.flatMap((point) => {
    const [across, up] = [share(x, point.fmr), share(y, point.fnmr)];
    if (across > 1 || up > 1) return [];
    return {
      ...point,
      left: (MARGINS.marginLeft + across * FRAME_WIDTH) / CHART_WIDTH,
      top: (marginTop + (1 - up) * FRAME_HEIGHT) / height,
    };
  });
}
