"use client";

import { clamp, minBy } from "es-toolkit";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { Button } from "@/app/_components/ui/button";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import type { Spot } from "@/lib/charts/det-chart";
import { formatPercent } from "@/lib/formats/numbers";
import { counts } from "@/lib/report/phrases";
import { ENOUGH_ERRORS } from "@/lib/stats/rate";
import { useQuestion } from "./use-question";

/** Steps towards a stricter threshold, which lies up and to the left. */
const KEYS: Record<string, number> = {
  ArrowLeft: 1,
  ArrowUp: 1,
  ArrowRight: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

interface InteractiveDetProps {
  /** From `detChart`. */
  svg: string;
  /** From the loosest threshold to the strictest. */
  spots: Spot[];
  /** The threshold of the spot to show until another is picked. */
  start: number;
  mated: number;
  nonMated: number;
}

const countsOf = (errors: number, trials: number): string =>
  `${counts({ errors, trials })}${errors < ENOUGH_ERRORS ? `, fewer than ${ENOUGH_ERRORS}` : ""}`;

export function InteractiveDet({ svg, spots, start, mated, nonMated }: InteractiveDetProps): ReactNode {
  const { ask, asking } = useQuestion();
  const [picked, setPicked] = useState({ start, threshold: start });
  const wanted = picked.start === start ? picked.threshold : start;
  const spot = minBy(spots, ({ threshold }) => Math.abs(threshold - wanted))!;
  const at = spots.indexOf(spot);
  const pick = ({ threshold }: Spot): void => setPicked({ start, threshold });
  const tryOut = ({ threshold }: Spot): void => ask("threshold", String(threshold));

  function nearest({ clientX, clientY, currentTarget }: PointerEvent): Spot {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    return minBy(spots, ({ left, top }) => Math.hypot(x + left * width - clientX, y + top * height - clientY))!;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    if (event.key === "Enter") tryOut(spot);
    if (step === undefined) return;
    event.preventDefault();
    pick(spots[clamp(at + step, 0, spots.length - 1)]!);
  }

  const stats = [
    { label: "FMR", value: formatPercent(spot.fmr), detail: countsOf(spot.falseMatches, nonMated) },
    { label: "FNMR", value: formatPercent(spot.fnmr), detail: countsOf(spot.falseNonMatches, mated) },
  ];
  const spoken = stats.map(({ label, value, detail }) => `${label} ${value}, ${detail}`).join(". ");

  return (
    <div className="mx-auto max-w-2xl">
      <div className="relative">
        <div className="[&>svg]:h-auto [&>svg]:w-full [&>svg]:font-sans" dangerouslySetInnerHTML={{ __html: svg }} />
        <div
          role="slider"
          tabIndex={0}
          aria-label="Point on the DET curve"
          aria-valuemin={0}
          aria-valuemax={spots.length - 1}
          aria-valuenow={at}
          aria-valuetext={`Threshold ${spot.threshold}. ${spoken}.`}
          className="absolute inset-0 cursor-crosshair touch-pan-y rounded-md"
          onKeyDown={onKeyDown}
          onPointerDown={(event) => pick(nearest(event))}
          onPointerMove={(event) => pick(nearest(event))}
          // A finger only reads the curve, since it cannot hover.
          onPointerUp={(event) => event.pointerType === "mouse" && event.button === 0 && tryOut(nearest(event))}
        >
          <span
            className="pointer-events-none absolute size-5 -translate-1/2 rounded-full border-2 border-accent bg-accent/15"
            style={{ left: `${(100 * spot.left).toFixed(2)}%`, top: `${(100 * spot.top).toFixed(2)}%` }}
          />
        </div>
      </div>
      <div className="mt-3 rounded-lg border bg-slate-50 px-4 py-3">
        <div className="mb-2 flex items-center justify-between gap-3">
          <p className="min-w-0 font-medium wrap-anywhere tabular-nums">In the ring: threshold {spot.threshold}</p>
          <Button size="small" busy={asking} onClick={() => tryOut(spot)}>
            Try this threshold
          </Button>
        </div>
        <StatTiles stats={stats} />
        <p className="mt-2 text-xs/5 text-slate-600">Move the ring by pointing, by touch or with the arrow keys.</p>
      </div>
    </div>
  );
}
