/** Angles are whole 65,536ths of a turn, so that wrapping is a shift and needs no branch. */
export const TURN = 65536;
export const DEGREE = TURN / 360;
export const RADIAN = TURN / (2 * Math.PI);

/** The same angle, from half a turn back to half a turn ahead. */
export function wrap(angle: number): number {
  return (angle << 16) >> 16;
}

/** How far the arctangent bulges from a straight line between 0 and 1. */
const BULGE = 0.273 * RADIAN;

/** Math.atan2(y, x) to a quarter of a degree, in a fraction of its time. */
export function bearing(x: number, y: number): number {
  const fromDiagonal = (Math.abs(y) - Math.abs(x)) / (Math.abs(y) + Math.abs(x) + Number.EPSILON);
  const inQuadrant = TURN / 8 + fromDiagonal * (TURN / 8 + BULGE * (1 - Math.abs(fromDiagonal)));
  // All ones or all zeros, to mirror the angle into its own quadrant.
  const west = -Number(x < 0);
  const south = -Number(y < 0);
  return wrap(((inQuadrant ^ west) + (west & (TURN / 2))) ^ south);
}

const COSINES = Float64Array.from({ length: 1024 }, (_, step) => Math.cos(((step + 0.5) * 2 * Math.PI) / 1024));

/** To a fifth of a degree. */
export function cosine(angle: number): number {
  return COSINES[(angle >> 6) & 1023]!;
}

export function sine(angle: number): number {
  return cosine(angle - TURN / 4);
}
