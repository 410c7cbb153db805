import { formatAgainst, formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { subjectsForPairs, trialsFor } from "./crew-size";
import { ruleOfThirtyStatement, ruleOfThreeStatement } from "./rule-statements";
import { ruleOfThreeErrors } from "./rule-of-three";
import { atMost } from "./tolerance";
import type { BoundedRate, BoundName, JudgedRate, Method, RateName, Verdict } from "./types";
import { verdictOf } from "./verdict";

const BOUND_PHRASES: Record<BoundName, string> = {
  ruleOfThree: "the Rule of 3 floor",
  binomial: "the binomial bound",
  bootstrap: "the bootstrap bound",
  clustered: "the clustered bound",
};

export function judgeRate(name: RateName, rate: BoundedRate, claim: number | null, method: Method): JudgedRate {
  const statements = {
    ruleOfThree: ruleOfThreeStatement(name, rate, claim),
    ruleOfThirty: ruleOfThirtyStatement(name, rate),
  };
  if (claim === null)
    return { ...rate, claim, reasons: [`No ${name} is claimed, so there is no verdict.`], ...statements };

  const verdict = verdictOf(rate.rate, rate.upperBound, claim);
  const reasons = explain(name, rate, claim, verdict, method);
  const { bootstrap } = rate.bounds;
  if (verdictOf(rate.rate, bootstrap, claim) !== verdict) {
    const outcome = verdict === "supported" ? "would not support" : "would support";
    reasons.push(`The standard's bootstrap bound alone, ${formatAgainst(bootstrap, claim)}, ${outcome} the claim.`);
  }
  return { ...rate, claim, verdict, reasons, ...statements };
}

function explain(name: RateName, rate: BoundedRate, claim: number, verdict: Verdict, method: Method): string[] {
  const claimed = `the claimed ${formatClaim(claim)}`;
  if (rate.rate === null) return [`There are no ${name === "FAR" ? "non-mated" : "mated"} trials yet.`];
  if (verdict === "not-supported") {
    return [`The observed ${name}, ${formatAgainst(rate.rate, claim)}, is above ${claimed}.`];
  }
  if (rate.upperBound === null || rate.decidingBound === null) {
    return [
      "The scores name no subjects, so nothing shows that the trials are independent. Scores with subject ids would settle it.",
    ];
  }
  const bound = `At ${formatClaim(method.confidence)} confidence the upper bound is ${formatAgainst(rate.upperBound, claim)} (${BOUND_PHRASES[rate.decidingBound]})`;
  if (verdict === "supported") return [`${bound}, within ${claimed}.`];
  return [
    `${bound}, above ${claimed}, though the observed rate is not.`,
    ...whatWouldSettle(name, rate, claim, method),
  ];
}

function whatWouldSettle(name: RateName, rate: BoundedRate, claim: number, method: Method): string[] {
  const advice: string[] = [];
  const needed = trialsFor(claim, ruleOfThreeErrors(method.confidence));
  if (method.decidingBounds.includes("ruleOfThree") && rate.independentTrials! < needed) {
    const crew = `, as a full cross-comparison of ${formatCount(subjectsForPairs(needed))} subjects gives`;
    advice.push(
      `Even a flawless test needs ${plural(needed, "independent trial")}${name === "FAR" ? crew : ""}. This one has ${formatCount(rate.independentTrials!)}.`,
    );
  }
  const observed = rate.rate!;
  const highest = Math.max(
    0,
    ...method.decidingBounds.map((bound) => (bound === "ruleOfThree" ? 0 : rate.bounds[bound]!)),
  );
  if (rate.errors === 0 || atMost(highest, claim)) return advice;
  if (atMost(claim, observed))
    return [...advice, "The observed rate equals the claim, so only a lower rate can settle it."];
  // The margin above the observed rate shrinks with the square root of the evidence.
  const factor = Number(Math.max(1.1, ((highest - observed) / (claim - observed)) ** 2).toPrecision(2));
  const times = factor < 10 ? String(factor) : formatCount(factor);
  return [
    ...advice,
    `If the observed rate holds, roughly ${times} times as many trials, from new people, would settle it.`,
  ];
}
