/** Angles are whole 65,536ths of a turn, so that wrapping is a shift and needs no branch. */
export const TURN = 65536;
export const DEGREE = TURN / 360;
export const RADIAN = TURN / (2 * Math.PI);

/** The same angle, from half a turn back to half a turn ahead. */
export function wrap(angle: number): number {
  return (angle << 16) >> 16;
}

/** Math.atan2 to a quarter of a degree, in a fraction of its time. A vector of no length has the bearing 0. */
export function bearing(x: number, y: number): number {
  const slope = (Math.abs(y) - Math.abs(x)) / (Math.abs(y) + Math.abs(x) + Number.MIN_VALUE);
  const inQuadrant = (TURN / 8 + slope * (TURN / 8 + 0.273 * RADIAN * (1 - Math.abs(slope)))) | 0;
  const west = -Number(x < 0);
  const south = -Number(y < 0);
  return wrap(((inQuadrant ^ west) + (west & (TURN / 2))) ^ south);
}
