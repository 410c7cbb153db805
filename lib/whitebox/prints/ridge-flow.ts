import { sumBy } from "es-toolkit";
import type { Uniform } from "@/lib/stats/random";
import { bearing } from "@/lib/whitebox/perturb/geometry";
import { between } from "@/lib/whitebox/random";
import type { Point } from "@/lib/whitebox/template";

/** The singular points of a print, about its centre. */
export interface Pattern {
  cores: Point[];
  deltas: Point[];
}

/** A point within `play` pixels of (x, y) each way. */
type Near = (x: number, y: number, play: number) => Point;

const loop = (near: Near, side: number): Pattern => ({
  cores: [near(-10 * side, -40, 30)],
  deltas: [near(105 * side, 115, 45)],
});

/** The five classes, with their shares of all fingers (Wilson, Candela and Watson, 1994). */
const CLASSES: { share: number; pattern: (near: Near) => Pattern }[] = [
  // Left and right loops.
  { share: 0.338, pattern: (near) => loop(near, 1) },
  { share: 0.317, pattern: (near) => loop(near, -1) },
  // A whorl.
  {
    share: 0.279,
    pattern: (near) => ({
      cores: [near(0, -45, 22), near(0, 5, 22)],
      deltas: [near(-135, 125, 35), near(135, 125, 35)],
    }),
  },
  // A plain arch has no singular point, and is the flow above a pair that lies below the print.
  { share: 0.037, pattern: (near) => ({ cores: [near(0, 290, 30)], deltas: [near(0, 900, 60)] }) },
  // A tented arch.
  { share: 0.029, pattern: (near) => ({ cores: [near(0, -20, 12)], deltas: [near(0, 80, 12)] }) },
];

export function drawPattern(uniform: Uniform): Pattern {
  let left = uniform();
  const { pattern } = CLASSES.find(({ share }) => (left -= share) < 0) ?? CLASSES[0]!;
  return pattern((x, y, play) => ({ x: x + between(-play, play, uniform), y: y + between(-play, play, uniform) }));
}

/** The ridges' angle, up to a half turn, by the zero-pole model (Sherlock and Monro, 1993). */
export function ridgeAngle({ cores, deltas }: Pattern, point: Point): number {
  const from = (singular: Point): number => bearing(singular, point);
  return (sumBy(cores, from) - sumBy(deltas, from)) / 2;
}
