/** 3 / 0.0001 is not quite 30,000 in floating point, so comparisons allow 1 part in 10^12. */
const TOLERANCE = 1e-12;

export function atMost(value: number, limit: number): boolean {
  return value <= limit * (1 + TOLERANCE);
}

export function safeCeil(value: number): number {
  return Math.ceil(value * (1 - TOLERANCE));
}

export function safeFloor(value: number): number {
  return Math.floor(value * (1 + TOLERANCE));
}
