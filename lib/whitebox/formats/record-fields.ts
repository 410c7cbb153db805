import type { Minutia } from "@/lib/whitebox/template";

export const RECORD_MARK = "FMR\0";

/** By their two-bit codes. */
export const MINUTIA_TYPES: readonly Minutia["type"][] = ["other", "ending", "bifurcation"];

export const COORDINATE_BITS = 14;
export const MAX_COORDINATE = 2 ** COORDINATE_BITS - 1;

/** The steps into which each standard divides a turn. */
export const ANGLE_STEPS = { iso: 256, ansi: 180 };
