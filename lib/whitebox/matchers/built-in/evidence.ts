import { RADIAN } from "./angles";
import { DIRECTION_ERROR, FOUND_AGAIN, TYPE_TRUST } from "./noise";
import type { Print } from "./print";

/** A misfit is the sum of the squared errors in x, y and direction, each in standard deviations. */
export const MAX_MISFIT = 14;

/** The chance that a minutia of one print is in another that shows its place. A denser print's extra ones cannot be. */
export function chanceOfPartner(print: Print, other: Print): number {
  return FOUND_AGAIN * Math.min(1, other.density / print.density);
}

/** The height of a normal density in x, y and direction, over that of a direction by chance. The 2π of each cancels. */
const PEAK = 1 / (Math.sqrt(2 * Math.PI) * (DIRECTION_ERROR / RADIAN));

/**
 * How much likelier a minutia that fits so well is as the true partner than as a stray among so many to the square pixel.
 * Errors follow Student's t with 7 degrees of freedom, since extractors now and then err widely.
 */
export function partnerOdds(misfit: number, variance: number, density: number, typesAgree: number): number {
  const spread = 1 + misfit / 7;
  const squared = spread * spread;
  return (PEAK * (1 + TYPE_TRUST * typesAgree)) / (variance * density * squared * squared * spread);
}
