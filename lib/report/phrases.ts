import { formatClaim, formatCount, formatOdds, formatPercent } from "@/lib/formats/numbers";
import { BOUND_LABELS, type Method, type Rate } from "@/lib/stats/types";

/** "162 of 517". */
export function counts({ errors, trials }: Pick<Rate, "errors" | "trials">): string {
  return `${formatCount(errors)} of ${formatCount(trials)}`;
}

export function rateWithCounts(rate: Rate): string {
  return rate.rate === null ? "No trials" : `${formatPercent(rate.rate)} (${counts(rate)})`;
}

/** Small claims are usually quoted as odds too, which are added where they are exact. */
export function claimWithOdds(claim: number): string {
  const exact = claim < 0.01 && Math.abs(Math.round(1 / claim) * claim - 1) < 1e-12;
  return `At most ${formatClaim(claim)}${exact ? ` (${formatOdds(claim)})` : ""}`;
}

export function decisionRule({ confidence, decidingBounds }: Method): string {
  const names = new Intl.ListFormat("en-GB").format(decidingBounds.map((name) => BOUND_LABELS[name]));
  const bound = decidingBounds.length > 1 ? `the highest of the ${names} bounds` : `the ${names} bound`;
  return (
    `The upper bound is ${bound}, one-sided at ${formatClaim(confidence)} confidence. ` +
    "A claim is supported if the upper bound does not exceed it and no gap in the evidence holds it back. " +
    "It is not supported if the observed rate exceeds it. Otherwise the test is inconclusive."
  );
}
