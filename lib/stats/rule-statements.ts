import { formatClaim, formatCount, formatPercent, plural } from "@/lib/formats/numbers";
import { trialsFor } from "./crew-size";
import { ENOUGH_ERRORS } from "./rate";
import { ruleOfThreeBound } from "./rule-of-three";
import type { BoundedRate, JudgedRate, RateName } from "./types";

/** The Rule of 3 as 5.2.2.1 has it: at 95 %, whatever confidence the bounds use. */
export function ruleOfThreeStatement(
  name: RateName,
  rate: BoundedRate,
  claim: number | null,
): JudgedRate["ruleOfThree"] {
  const { errors, independentTrials, people } = rate;
  if (independentTrials === null || people === null) {
    if (errors > 0) return { status: "errors", text: `Does not apply, because of ${plural(errors, "error")}.` };
    const cause = rate.trials > 0 ? "without subject ids none is known to be independent" : "there are none";
    return { status: "too-few-trials", text: `Too few trials: ${cause}.` };
  }
  const byPerson = `, or ${formatPercent(ruleOfThreeBound(people, 0.95))} if each of the ${plural(people, "person", "people")} is one trial`;
  const shown = `${formatPercent(ruleOfThreeBound(independentTrials, 0.95))} at 95\u00a0% confidence${name === "FRR" && people !== independentTrials ? byPerson : ""}`;
  const trials = plural(independentTrials, "independent trial");
  if (errors > 0) {
    const text = `Does not apply, because of ${plural(errors, "error")}. With none, ${trials} would show ${shown}.`;
    return { status: "errors", text };
  }
  const flawless = `error in ${trials} shows ${name} to be at most ${shown}.`;
  if (claim === null) return { status: "no-claim", text: `No ${flawless}` };
  const needed = trialsFor(claim, 3);
  if (independentTrials >= needed) return { status: "met", text: `Met: no ${flawless}` };
  return {
    status: "too-few-trials",
    text: `Too few trials: ${formatClaim(claim)} needs ${formatCount(needed)}. No ${flawless}`,
  };
}

export function ruleOfThirtyStatement(name: RateName, { errors, rate }: BoundedRate): JudgedRate["ruleOfThirty"] {
  const lacking = Math.max(0, ENOUGH_ERRORS - errors);
  if (lacking > 0 || rate === null) {
    return {
      status: "too-few-errors",
      lacking,
      text: `Not met: ${plural(errors, "error")}, ${lacking} short of the 30 that place the true ${name} within ±30\u00a0% of the observed one at 90\u00a0% confidence.`,
    };
  }
  const range = `${formatPercent(0.7 * rate)} to ${formatPercent(Math.min(1, 1.3 * rate))}`;
  return {
    status: "met",
    lacking,
    text: `Met: with ${plural(errors, "error")}, the true ${name} is within ±30\u00a0% of the observed one (${range}) at 90\u00a0% confidence.`,
  };
}
