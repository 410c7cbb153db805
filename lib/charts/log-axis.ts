import { range } from "es-toolkit";
import { formatClaim } from "@/lib/formats/numbers";
import type { Axis } from "./axes";

/** The powers of ten from `low` to `high`, with every other one dropped while there are more than `most`. */
export function decades(low: number, high: number, most: number): number[] {
  const step = Math.ceil((high - low + 1) / most);
  return range(high, low - 1, -step).map((power) => Number(`1e${power}`));
}

/** A logarithmic scale of rates, from one error in `trials` up to 100 %. */
export function logRates(title: string, trials: number, most: number): { scale: LogScale; axis: Axis } {
  const low = -Math.max(1, Math.ceil(Math.log10(trials)));
  return {
    scale: { type: "log", domain: [10 ** low, 1] },
    axis: { title, ticks: decades(low, 0, most), format: formatClaim },
  };
}

interface LogScale {
  type: "log";
  domain: [number, number];
}
