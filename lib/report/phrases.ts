import { HOUR_MS, MINUTE_MS } from "@/lib/formats/durations";
import { formatClaim, formatCount, formatOdds, formatPercent, plural } from "@/lib/formats/numbers";
import type { Spacing } from "@/lib/protocol/spacing";
import { BOUND_LABELS, type JudgedRate, type Method, type Rate } from "@/lib/stats/types";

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

export function milliseconds(duration: number | undefined): string {
  return duration === undefined ? "–" : `${formatCount(Math.round(duration))}\u00a0ms`;
}

const MOST_CODES = 20;

export function listCodes(codes: string[]): string {
  const more = codes.length - MOST_CODES;
  return codes.slice(0, MOST_CODES).join(", ") + (more > 0 ? ` and ${formatCount(more)} more` : "");
}

/** "P003, right-index, transaction 2". */
export function describeTransaction({
  subject,
  instance,
  transaction,
}: Record<"subject" | "instance" | "transaction", string>): string {
  return [subject, instance, transaction && `transaction ${transaction}`].filter(Boolean).join(", ");
}

/** What a report must say about the time between sessions (5.2.2.1). */
export function describeSpacing({ sameDay, shortestGapHours }: Spacing): string | null {
  if (shortestGapHours === null) return null;
  // Rounded down, so that a gap just short of a day never reads as 24 hours.
  const minutes = Math.floor(Math.round(shortestGapHours * HOUR_MS) / MINUTE_MS);
  return sameDay > 0
    ? `This test measured same-day FRR, which understates the real one: ${plural(sameDay, "transaction")} fell on the date of the session before.`
    : `The shortest gap was ${formatCount(Math.floor(minutes / 60))}\u00a0h ${minutes % 60}\u00a0min.`;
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

/** A rule that does not apply and yet decides needs a word of explanation. */
export function ruleOfThreeText({ ruleOfThree: { status, text }, decidingBound }: JudgedRate): string {
  return status === "errors" && decidingBound === "ruleOfThree"
    ? `${text} It still decides, as a floor: a test with errors is not credited with more than a flawless one.`
    : text;
}
