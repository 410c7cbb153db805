import { uniqBy } from "es-toolkit";
import type { ReactNode } from "react";
import { detChart, detSpots } from "@/lib/charts/det-chart";
import type { Exploration } from "@/lib/protocol/explore";
import { signOf } from "@/lib/stats/curves";
import type { OperatingPoint, Rate } from "@/lib/stats/types";
import { ChartCard, type CurvesProps } from "./chart-card";
import { InteractiveDet } from "./interactive-det";

function pointOf(threshold: number, { fmr, fnmr }: { fmr: Rate; fnmr: Rate }): OperatingPoint {
  return { threshold, fmr: fmr.rate!, fnmr: fnmr.rate!, falseMatches: fmr.errors, falseNonMatches: fnmr.errors };
}

/** For an evaluation that has curves. */
export function InteractiveDetCard({ tried, ...props }: CurvesProps & { tried: Exploration | null }): ReactNode {
  const { plan, evaluation } = props;
  const { det, eer, fnmrAtFmr, mated, nonMated } = evaluation;
  const known = [
    pointOf(plan.threshold, evaluation),
    ...(tried ? [pointOf(tried.threshold, tried)] : []),
    ...[eer!, ...fnmrAtFmr, ...det],
  ];
  const sign = signOf(plan.scoreDirection);
  const points = uniqBy(known, ({ threshold }) => threshold).sort((a, b) => sign * (a.threshold - b.threshold));
  return (
    <ChartCard
      {...props}
      chart="det"
      figure={
        <InteractiveDet
          svg={detChart(evaluation)}
          spots={detSpots(evaluation, points)}
          start={tried?.threshold ?? plan.threshold}
          {...{ mated, nonMated }}
        />
      }
    />
  );
}
