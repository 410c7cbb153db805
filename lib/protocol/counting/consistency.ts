import type { Attempt } from "@/lib/formats/attempt";
import { probeKey } from "@/lib/formats/comparison";
import { matchesOf } from "@/lib/scores/matches-of";
import { turn } from "@/lib/scores/selection";
import { atMost } from "@/lib/stats/tolerance";
import type { Plan } from "../plan";
import { probeOfAttempt } from "./link-scores";
import { countedAttempts } from "./log-rates";
import type { ScoreReview } from "./review-scores";
import { isDecided } from "./transactions";

export type OfflineDecision = "accept" | "reject" | "missing";

interface Compared {
  attempt: Attempt;
  offline: OfflineDecision;
  /** The offline one. */
  score: number | null;
}

export interface Consistency {
  mated: Compared[];
  checked: number;
  mismatches: { attempt: Attempt; cause: string }[];
}

export function isTolerated({ mismatches, checked }: Consistency, { mismatchTolerance }: Plan): boolean {
  return atMost(mismatches.length, mismatchTolerance * checked);
}

/** Holds the device's decisions against the offline scores (5.2.2.2). Null where nothing joins the two. */
export function checkConsistency(
  { index, summary, selection, log, link }: ScoreReview,
  plan: Plan,
): Consistency | null {
  if (!log || !link.sharesIds) return null;
  const turned = turn(index, plan);
  const codes = new Map(index.probes.map((probe, code) => [probeKey(probe), code]));
  const codeOf = (attempt: Attempt): number => codes.get(probeKey(probeOfAttempt(attempt))) ?? -1;

  const mated = countedAttempts(log)
    .filter(isDecided)
    .map((attempt): Compared => {
      const score = summary.matedScore[codeOf(attempt)] ?? NaN;
      if (Number.isNaN(score)) return { attempt, offline: "missing", score: null };
      const offline = score >= turned.threshold ? "accept" : "reject";
      return { attempt, offline, score: index.values === "score" ? turned.sign * score + 0 : null };
    });
  const mismatches = mated.flatMap(({ attempt, offline, score }) => {
    if (offline === attempt.outcome) return [];
    const device = `The device ${attempt.outcome}ed`;
    if (offline === "missing") return { attempt, cause: `${device}, and there is no offline mated score` };
    return {
      attempt,
      cause: `${device}, and the offline ${score === null ? "decision" : `score ${score}`} says otherwise`,
    };
  });

  const admitted = log.impostors.filter(({ outcome }) => outcome === "accept");
  const matches = matchesOf(index, admitted.map(codeOf), turned);
  for (const attempt of admitted) {
    const { subject, referenceSubject, referenceInstance } = attempt;
    const agrees = matches
      .get(codeOf(attempt))!
      .some(
        (other) =>
          !selection.reference(other) &&
          other.subject !== subject &&
          ["", other.subject].includes(referenceSubject) &&
          ["", other.instance].includes(referenceInstance),
      );
    if (!agrees) mismatches.push({ attempt, cause: "The device accepted an impostor, and no offline score does" });
  }
  return { mated, checked: mated.length + admitted.length, mismatches };
}
