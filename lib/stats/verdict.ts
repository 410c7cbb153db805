import { atMost } from "./tolerance";
import type { Verdict } from "./types";

export function verdictOf(observed: number | null, upperBound: number | null, claim: number): Verdict {
  if (observed !== null && !atMost(observed, claim)) return "not-supported";
  return upperBound !== null && atMost(upperBound, claim) ? "supported" : "inconclusive";
}
