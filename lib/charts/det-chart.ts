import * as Plot from "@observablehq/plot";
import { formatClaim, formatPercent } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { axes } from "./axes";
import { CURVE_LINE, detCurve } from "./det-curve";
import { drawChart, emptyChart, FRAME_WIDTH, MARGINS } from "./draw-chart";
import { CLAIM_LINE, legend, legendHeight, type LegendEntry } from "./legend";
import { probitScale, SMALLEST_RATE } from "./probit-scale";
import { COLOURS } from "./theme";

const FRAME_HEIGHT = 280;
const THRESHOLD_DOT = { symbol: "circle", r: 4.5, fill: COLOURS.ink, stroke: "white", strokeWidth: 1 } as const;
/** Open and larger, so that both show when they coincide. */
const EER_DOT = { symbol: "square", r: 6.5, fill: "none", stroke: COLOURS.ink, strokeWidth: 1.5 } as const;

function drawable(claim: number | null): number[] {
  return claim !== null && claim >= SMALLEST_RATE && claim <= 1 - SMALLEST_RATE ? [claim] : [];
}

function missingScores({ mated, nonMated }: Evaluation): string {
  if (mated === 0 && nonMated === 0) return "scores";
  return mated === 0 ? "mated scores" : "non-mated scores";
}

/** FNMR against FMR on probit axes, with the campaign's threshold, the EER and the claims. */
export function detChart(evaluation: Evaluation): string {
  const { det, eer, far, frr } = evaluation;
  const fmr = evaluation.fmr.rate;
  const fnmr = evaluation.fnmr.rate;
  if (eer === null || fmr === null || fnmr === null) {
    return emptyChart(`No DET curve: there are no ${missingScores(evaluation)}.`);
  }

  // With one score for all, the curve is its two ends, and both must show.
  const ends = det.length <= 2 ? [1] : [];
  const x = probitScale(evaluation.nonMated, [fmr, eer.rate, ...drawable(far.claim), ...ends]);
  const y = probitScale(evaluation.mated, [fnmr, eer.rate, ...drawable(frr.claim), ...ends]);

  const claims = [
    ...drawable(far.claim).map((claim) => `FAR ${formatClaim(claim)} (vertical)`),
    ...drawable(frr.claim).map((claim) => `FRR ${formatClaim(claim)} (horizontal)`),
  ];
  const marked: LegendEntry[] = [
    { dot: THRESHOLD_DOT, text: `At the threshold: FMR ${formatPercent(fmr)}, FNMR ${formatPercent(fnmr)}` },
    { dot: EER_DOT, text: `EER ${formatPercent(eer.rate)}` },
    ...(claims.length > 0 ? [{ line: CLAIM_LINE, text: `Claimed: ${claims.join(", ")}` }] : []),
  ];
  const entries = [
    { line: CURVE_LINE, text: "DET curve, dotted where it jumps to or from 0 or 100\u00a0%" },
    ...marked,
  ];

  return drawChart(`DET curve of FNMR against FMR. ${marked.map(({ text }) => text).join(". ")}.`, {
    height: legendHeight(entries) + FRAME_HEIGHT + MARGINS.marginBottom,
    marginTop: legendHeight(entries),
    x: { domain: x.domain },
    y: { domain: y.domain },
    marks: [
      Plot.rect(x.bands, { x1: "from", x2: "to", fill: COLOURS.wash }),
      Plot.rect(y.bands, { y1: "from", y2: "to", fill: COLOURS.wash }),
      axes(
        x.axis("False match rate (FMR)", FRAME_WIDTH, (label) => label.length * 6 + 13),
        y.axis("False non-match rate (FNMR)", FRAME_HEIGHT, () => 20),
      ),
      Plot.ruleX(drawable(far.claim).map(x.place), CLAIM_LINE),
      Plot.ruleY(drawable(frr.claim).map(y.place), CLAIM_LINE),
      detCurve(det, x, y),
      Plot.dot([[x.place(eer.rate), y.place(eer.rate)]], EER_DOT),
      Plot.dot([[x.place(fmr), y.place(fnmr)]], THRESHOLD_DOT),
      legend(entries),
    ],
  });
}
