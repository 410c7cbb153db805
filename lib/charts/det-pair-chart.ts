import * as Plot from "@observablehq/plot";
import { formatPercent } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { detAxes, FRAME_HEIGHT } from "./det-axes";
import { CURVE_LINE, detCurve } from "./det-curve";
import { drawChart, emptyChart, withLegend } from "./draw-chart";
import { legend } from "./legend";
import { probitScale } from "./probit-scale";
import { COLOURS } from "./theme";

/** The second curve is thinner and its dot is open, so that the two differ in more than colour. */
const LOOKS = [
  {
    line: { ...CURVE_LINE, strokeWidth: 3 },
    dot: { symbol: "circle", r: 5, fill: COLOURS.accent, stroke: "white", strokeWidth: 1 },
  },
  {
    line: { stroke: COLOURS.ink, strokeWidth: 1.25 },
    dot: { symbol: "square", r: 6, fill: "none", stroke: COLOURS.ink, strokeWidth: 1.5 },
  },
] as const;

/** The DET curves of two campaigns, each with a dot at its own threshold. */
export function detPairChart(campaigns: { label: string; evaluation: Evaluation }[]): string {
  const curves = campaigns.flatMap(({ label, evaluation: { det, eer, fmr, fnmr } }, at) =>
    eer ? { det, eer, fmr, fnmr, ...LOOKS[at]!, text: `${label}: EER ${formatPercent(eer.rate)}` } : [],
  );
  if (curves.length === 0) return emptyChart("No DET curve: neither campaign has scores of both classes.");
  const scaleOf = (name: "fmr" | "fnmr"): ReturnType<typeof probitScale> =>
    probitScale(
      Math.max(...curves.map((curve) => curve[name].trials)),
      curves.flatMap((curve) => [curve[name].rate!, curve.eer.rate]),
    );
  const [x, y] = [scaleOf("fmr"), scaleOf("fnmr")];
  return drawChart(`DET curves of FNMR against FMR. ${curves.map(({ text }) => text).join(". ")}.`, {
    ...withLegend(curves, FRAME_HEIGHT),
    x: { domain: x.domain },
    y: { domain: y.domain },
    marks: [
      detAxes(x, y),
      curves.map(({ det, line }) => detCurve(det, x, y, line)),
      curves.map(({ fmr, fnmr, dot }) => Plot.dot([[x.place(fmr.rate!), y.place(fnmr.rate!)]], dot)),
      legend(curves),
    ],
  });
}
