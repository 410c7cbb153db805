import { type Attempt, seriesOf, transactionKey } from "@/lib/formats/attempt";
import { type Reference, referenceKey } from "@/lib/formats/comparison";
import { mergeLog } from "@/lib/formats/merge-log";
import type { Campaign } from "../campaign";
import { pilotEndOf } from "../pilot";
import { type Placement, placeRows } from "../placing/place-rows";
import type { Step } from "../placing/timeline";
import { unloggedSteps } from "../placing/unlogged-steps";
import type { Plan } from "../plan";
import { attemptOfEntry, coverEntries, type Disagreement } from "./cover-entries";
import { reviewImpostors } from "./impostors";
import type { LeftOutReason } from "./reasons";
import { rosterCheck } from "./roster";
import { byTime, type Transaction, transactionsOf } from "./transactions";

/** A counted mated transaction, with the time of the same instance's enrolment or counted transaction before it. */
export interface Counted extends Transaction {
  previous: number;
}

export interface InstanceHistory extends Reference {
  enrolled: boolean;
  failedEnrolments: number;
  verified: boolean;
  /** Of its latest enrolment or counted transaction. */
  latest: number;
}

export interface LogReview {
  /** Of the log files and the station's entries together. */
  rows: number;
  /** All of them, in order of time, each with the reason why it does not count. */
  transactions: Transaction[];
  counted: Counted[];
  /** The decided attempts that count, of the non-mated transactions that were tried on a device. */
  impostors: Attempt[];
  duplicates: Attempt[];
  disagreements: Disagreement[];
  /** What became of the rows without ids. */
  placement: Placement;
  unloggedSteps: Step[];
  /** Every instance of the crew that has a row other than practice, by `referenceKey`. */
  instances: Map<string, InstanceHistory>;
  /** Enrolments of an instance that had been verified before. */
  reEnrolments: Transaction[];
}

/** A subject is a person, unless the plan counts by instance. */
export function subjectKey(side: Reference, { countBy }: Pick<Plan, "countBy">): string {
  return countBy === "instance" ? referenceKey(side) : side.subject;
}

/** Decides which transactions of the log count, by walking through them in order of time. */
export function reviewLog(campaign: Campaign): LogReview {
  const { plan } = campaign;
  const pilotEnd = pilotEndOf(campaign);
  const placement = placeRows(campaign);
  // A pilot's ids may come again in the test itself.
  const pilot = mergeLog(placement.attempts.filter(({ time }) => time < pilotEnd));
  const test = mergeLog(placement.attempts.filter(({ time }) => time >= pilotEnd));
  const logged = [pilot, test].flatMap(({ attempts }) => transactionsOf(attempts, plan)).sort(byTime);
  const entered = transactionsOf(campaign.entries.map(attemptOfEntry), plan).sort(byTime);
  const offRoster = rosterCheck(campaign.crew);
  const isTest = ({ time, subject }: Pick<Transaction, "time" | "subject">): boolean =>
    time >= pilotEnd && !offRoster(subject);
  const review: LogReview = {
    rows: campaign.log.length + campaign.entries.length,
    transactions: [...logged, ...entered].sort(byTime),
    disagreements: coverEntries(logged.filter(isTest), entered.filter(isTest)),
    placement,
    unloggedSteps: unloggedSteps(placement, logged.filter(isTest), ({ subject, end }) =>
      isTest({ subject, time: end }),
    ),
    counted: [],
    impostors: [],
    duplicates: [...pilot.duplicates, ...test.duplicates],
    instances: new Map(),
    reEnrolments: [],
  };
  const excluded = new Set(campaign.exclusions.map((exclusion) => transactionKey(exclusion, "verification")));
  const countedOf = new Map<string, number>();

  function enrol(transaction: Transaction, history: InstanceHistory): undefined {
    const hasTriesLeft = history.enrolled || history.failedEnrolments < (plan.profile.enrolmentTries ?? Infinity);
    if (!transaction.accepted || !hasTriesLeft) return void history.failedEnrolments++;
    if (history.verified) review.reEnrolments.push(transaction);
    history.enrolled = true;
    history.latest = transaction.time;
  }

  function verify(transaction: Transaction, history: InstanceHistory): LeftOutReason | undefined {
    if (!history.enrolled) return "not-enrolled";
    const subject = subjectKey(transaction, plan);
    const earlier = countedOf.get(subject) ?? 0;
    if (earlier >= plan.profile.transactionCap) return "transaction-cap";
    countedOf.set(subject, earlier + 1);
    review.counted.push({ previous: history.latest, ...transaction });
    history.verified = true;
    history.latest = transaction.time;
  }

  for (const transaction of review.transactions) {
    const { subject, instance, kind, time } = transaction;
    transaction.leftOut ??=
      time < pilotEnd ? "pilot" : (offRoster(subject) ?? (kind === "practice" ? kind : undefined));
    if (transaction.leftOut) continue;
    const key = referenceKey(transaction);
    const history = review.instances.get(key) ?? {
      subject,
      instance,
      enrolled: false,
      failedEnrolments: 0,
      verified: false,
      latest: time,
    };
    review.instances.set(key, history);
    if (excluded.has(transactionKey(transaction, seriesOf(kind)))) transaction.leftOut = "excluded";
    else if (kind !== "non-mated") transaction.leftOut = (kind === "enrol" ? enrol : verify)(transaction, history);
  }
  review.impostors = reviewImpostors(review, offRoster);
  return review;
}
