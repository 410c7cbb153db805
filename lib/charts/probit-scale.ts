import { formatClaim } from "@/lib/formats/numbers";
import { probit } from "@/lib/stats/probit";
import type { Axis } from "./axes";

/** Beyond this a tick's label no longer fits, and no test has the trials. */
export const SMALLEST_RATE = 1e-9;

const TAILS = [0.01, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, SMALLEST_RATE];
const CEILINGS = [0.6, 0.8, 0.95, ...TAILS.map((tail) => 1 - tail)];
/** In order of preference, since crowded ticks are dropped. */
const TICKS = [0, 1, 0.01, 1e-4, 1e-6, 1e-8, ...TAILS, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99, 0.999, 0.1, 0.02, 0.9, 0.005];
/** The width of a band, as a share of the scale. */
const BAND = 0.08;
/** Between a band and the scale, in bands. */
const GAP = 1.1;

export interface ProbitScale {
  domain: [number, number];
  place: (rate: number) => number;
  /** The strips that hold rates of 0 and 1. */
  bands: { from: number; to: number }[];
  axis: (title: string, pixels: number, labelSize: (label: string) => number) => Axis;
}

export function isOffScale(rate: number): boolean {
  return rate === 0 || rate === 1;
}

/**
 * A probit scale from one error in `trials` up to 60 %, and further where a `marked` rate needs it.
 * Rates of 0 and 1 lie at infinity. They get bands of their own, so that neither passes for a measured rate nearby.
 */
export function probitScale(trials: number, marked: number[]): ProbitScale {
  const least = Math.min(1 / trials, ...marked.filter((rate) => rate > 0));
  const most = Math.max(...marked);
  const floor = TAILS.find((tail) => tail <= least) ?? SMALLEST_RATE;
  const highest = most === 1 ? Math.max(0.95, 1 - 1 / trials, ...marked.filter((rate) => rate < 1)) : most;
  const ceiling = CEILINGS.find((rate) => rate > highest) ?? 1 - SMALLEST_RATE;

  const band = BAND * (probit(ceiling) - probit(floor));
  const low = probit(floor) - GAP * band;
  const high = probit(ceiling) + (most === 1 ? GAP * band : 0);
  const bands = [{ from: low - band, to: low }, ...(most === 1 ? [{ from: high, to: high + band }] : [])];
  const domain: [number, number] = [low - band, most === 1 ? high + band : high];

  function place(rate: number): number {
    if (rate === 0) return low - band / 2;
    // Without its band, 1 must still lie beyond every rate that these trials can give.
    if (rate === 1) return (most === 1 ? high : Math.max(high, probit(1 - 0.5 / trials))) + band / 2;
    return probit(rate);
  }

  function axis(title: string, pixels: number, labelSize: (label: string) => number): Axis {
    const perUnit = pixels / (domain[1] - domain[0]);
    const labels = new Map<number, string>();
    for (const rate of TICKS) {
      const at = place(rate);
      const label = formatClaim(rate);
      const inside = at <= domain[1] && (isOffScale(rate) || (rate >= floor && rate <= ceiling));
      const clear = [...labels].every(
        ([other, text]) => Math.abs(at - other) * perUnit >= (labelSize(label) + labelSize(text)) / 2,
      );
      if (inside && clear) labels.set(at, label);
    }
    // Every decade keeps its grid line, with or without room for a label.
    const ticks = new Set([...labels.keys(), ...TAILS.filter((tail) => tail >= floor).map(place)]);
    return { title, ticks: [...ticks], format: (at) => labels.get(at) ?? "" };
  }

  return { domain, place, bands, axis };
}
