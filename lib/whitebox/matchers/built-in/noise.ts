import { DEGREE } from "./angles";

// How two impressions of one finger differ. Errors are standard deviations.

/** Pixels: half a ridge's spacing, which is how far a minutia moves when an ending is taken for a bifurcation. */
export const POSITION_ERROR = 5;

export const DIRECTION_ERROR = 10 * DEGREE;

/** How far skin stretches, as a share of the distance from minutiae already paired. */
export const STRETCH = 0.08;

/** The chance that a minutia is found again, where the other print shows the same skin. */
export const FOUND_AGAIN = 0.6;

/** Types agree this much more often than by chance, and differ this much less. Pressure often swaps them. */
export const TYPE_TRUST = 0.3;
