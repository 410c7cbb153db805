import { type Reference, referenceKey } from "@/lib/formats/comparison";
import type { ScoreIndex } from "@/lib/scores/score-index";
import type { Summary } from "@/lib/scores/summarise";
import type { Rate } from "@/lib/stats/types";
import { failedToAcquire } from "../counting/log-rates";
import { tallyImpostors } from "../counting/on-device";
import type { Transaction } from "../counting/transactions";
import type { Evidence } from "../evidence";
import type { GroupRateName } from "./types";

/** What one transaction or enrolment adds to a rate. Its subject is "" where the scores name nobody. */
export interface Trials extends Reference {
  errors: number;
  trials: number;
  /** Absent where no log says where and when it took place. */
  logged?: Transaction;
}

export interface NonMatedTrials extends Trials {
  instanceCode: number;
  accepted: number[];
}

export interface Tally {
  index: ScoreIndex;
  summary: Pick<Summary<string>, "transactions" | "nonMated">;
}

export interface AllTrials extends Record<GroupRateName, Trials[]> {
  far: NonMatedTrials[];
  /** What `far` was counted from. */
  tally: Tally;
}

function ofLog(logged: Transaction, errors: number, trials: number): Trials {
  return { subject: logged.subject, instance: logged.instance, errors, trials, logged };
}

function ofNobody({ errors, trials }: Rate): NonMatedTrials[] {
  return trials > 0 ? [{ subject: "", instance: "", errors, trials, instanceCode: 0, accepted: [] }] : [];
}

/** An instance belongs where it was first tried for enrolment. */
function enrolments({ log }: Evidence): Trials[] {
  const first = new Map<string, Transaction>();
  for (const transaction of log.transactions) {
    if (transaction.kind !== "enrol" || transaction.leftOut) continue;
    const key = referenceKey(transaction);
    if (!first.has(key)) first.set(key, transaction);
  }
  return [...log.instances].map(([key, { subject, instance, enrolled }]) => ({
    subject,
    instance,
    errors: Number(!enrolled),
    trials: 1,
    logged: first.get(key),
  }));
}

export function rejections({ hasLog, log, scores, frr }: Evidence): Trials[] {
  if (hasLog) return log.counted.map((each) => ofLog(each, Number(!each.accepted), 1));
  if (!scores.index.identified) return ofNobody(frr);
  return scores.summary.transactions
    .filter(({ matedTrials }) => matedTrials > 0)
    .map(({ probe: { subject, instance }, matedErrors, matedTrials }) => ({
      subject,
      instance,
      errors: matedErrors,
      trials: matedTrials,
    }));
}

function acceptances({ scores: { link }, far }: Evidence, { index, summary }: Tally): NonMatedTrials[] {
  if (!index.identified) return ofNobody(far);
  return summary.transactions
    .filter(({ nonMatedTrials }) => nonMatedTrials > 0)
    .map(({ probe, accepted, nonMatedTrials }) => ({
      subject: probe.subject,
      instance: probe.instance,
      errors: accepted.length,
      trials: nonMatedTrials,
      logged: link.loggedAs(probe)?.transaction,
      instanceCode: probe.instanceCode,
      accepted,
    }));
}

/** The trials of each rate, from the source that the rate itself comes from. It reads no score again. */
export function trialsOf(evidence: Evidence): AllTrials {
  const { hasScores, scores, log, plan } = evidence;
  const tally = hasScores ? scores : tallyImpostors(log, plan);
  return {
    tally,
    frr: rejections(evidence),
    far: acceptances(evidence, tally),
    ftar: log.counted
      .filter(({ withinLimit }) => withinLimit.length > 0)
      .map((each) =>
        ofLog(each, each.withinLimit.filter((one) => failedToAcquire(one, plan)).length, each.withinLimit.length),
      ),
    fter: enrolments(evidence),
  };
}
