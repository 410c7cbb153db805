import { sortBy } from "es-toolkit";
import { referenceKey } from "@/lib/formats/comparison";
import { HOUR_MS } from "@/lib/formats/durations";
import type { StationEntry } from "../campaign";
import { type LogReview, subjectKey } from "../counting/review-log";
import { attemptLimit } from "../counting/transactions";
import { isSameDate } from "../local-date";
import { designOf } from "../planner/design";
import { doneIn, instancesOf, keepsReferences, lastDisengagement, reviewOf, transactionsIn, type Visit } from "./visit";

/** Names one attempt of one person. */
export type Place = Pick<StationEntry, "kind" | "instance" | "transaction" | "attempt">;

export type Step = { type: "attempt"; place: Place } | { type: "disengage" } | { type: "done" };

export interface InstanceProgress {
  instance: string;
  enrolment: "enrolled" | "awaited" | "given-up" | "failed";
  /** Mated transactions: those that count so far, and those of this session. */
  counted: number;
  here: number;
  /** Its subject has given all that the plan asks for and the cap lets count. */
  complete: boolean;
  /** Of its latest enrolment or counted transaction. */
  latest: number;
}

export interface Guidance {
  step: Step;
  progress: InstanceProgress[];
  /** The instance whose enrolment may be given up. It must have failed first, or FTER would not show it. */
  mayGiveUp: string | null;
  /** The practice attempts on offer. */
  practice: Place[];
  /** A transaction is begun, and has attempts left. */
  open: boolean;
  practisedWithinHour: boolean;
}

function progressOf(visit: Visit, review: LogReview): InstanceProgress[] {
  const { plan, crew } = visit.campaign;
  const own = transactionsIn(visit);
  const kept = review.transactions.filter(
    ({ kind, accepted, leftOut, attempts }) =>
      kind === "enrol" && accepted && !leftOut && keepsReferences(visit.campaign, attempts[0]!.device),
  );
  return instancesOf(visit.campaign).map((instance): InstanceProgress => {
    const side = { subject: crew[0]!.subject, instance };
    const history = review.instances.get(referenceKey(side));
    const here = own.filter((each) => each.instance === instance);
    const enrolments = here.filter(({ kind }) => kind === "enrol");
    const enrolled =
      history?.enrolled && [...kept, ...enrolments].some((each) => each.accepted && each.instance === instance);
    const failures = history?.enrolled ? enrolments.length : (history?.failedEnrolments ?? 0);
    const spent = failures >= (plan.profile.enrolmentTries ?? Infinity);
    const ofSubject = review.counted.filter((each) => subjectKey(each, plan) === subjectKey(side, plan));
    return {
      instance,
      enrolment: enrolled
        ? "enrolled"
        : spent
          ? "failed"
          : visit.run.givenUp.includes(instance)
            ? "given-up"
            : "awaited",
      counted: ofSubject.filter((each) => each.instance === instance).length,
      here: here.filter(({ kind }) => kind === "mated").length,
      complete: ofSubject.length >= designOf(plan).transactions,
      latest: history?.latest ?? visit.startedAt,
    };
  });
}

/** The next attempt of the last transaction, unless that is over. */
function continuation(visit: Visit): Place | undefined {
  const last = transactionsIn(visit).at(-1);
  if (!last || last.accepted || last.kind === "practice" || visit.run.recording === "device") return undefined;
  const { kind, instance, transaction, attempt } = doneIn(visit).at(-1)!;
  if (attempt >= attemptLimit(kind, visit.campaign.plan)) return undefined;
  if (kind === "enrol" && visit.run.givenUp.includes(instance)) return undefined;
  return { kind, instance, transaction, attempt: attempt + 1 };
}

/** Ids go on from the highest ever used: a pilot's, an excluded transaction's and a removed entry's too. */
function opening(visit: Visit, review: LogReview, kind: Place["kind"], instance: string): Place {
  const numbers = [...review.transactions, ...visit.run.corrections.map(({ before }) => before)]
    .filter((each) => each.instance === instance && each.kind === kind)
    .map(({ transaction }) => Number(/^S(\d{1,9})$/.exec(transaction)?.[1] ?? 0));
  return { kind, instance, transaction: `S${Math.max(0, ...numbers) + 1}`, attempt: 1 };
}

/** What the evaluator does next at the time `now`, and what else is allowed. */
export function guide(visit: Visit, now: number): Guidance {
  const { plan } = visit.campaign;
  const review = reviewOf(visit);
  const progress = progressOf(visit, review);
  const enrolled = progress.filter(({ enrolment }) => enrolment === "enrolled");
  const open = continuation(visit);

  function nextStep(): Step {
    if (open) return { type: "attempt", place: open };
    const toEnrol = visit.kind !== "verification" && progress.find(({ enrolment }) => enrolment === "awaited");
    if (toEnrol) return { type: "attempt", place: opening(visit, review, "enrol", toEnrol.instance) };
    const due = enrolled.filter(({ complete, here }) => !complete && (here === 0 || plan.profile.gap.size === 0));
    // Instances take turns, so that a person's few transactions are spread over all of them.
    const [next] = visit.kind === "enrolment" ? [] : sortBy(due, ["counted"]);
    if (!next) return { type: "done" };
    if (isSameDate(next.latest, now, plan.timeZone) && lastDisengagement(visit, now) < next.latest)
      return { type: "disengage" };
    return { type: "attempt", place: opening(visit, review, "mated", next.instance) };
  }

  const step = nextStep();
  const enrolling = step.type === "attempt" && step.place.kind === "enrol" ? step.place.instance : null;
  return {
    step,
    progress,
    mayGiveUp: doneIn(visit).some(({ kind, instance }) => kind === "enrol" && instance === enrolling)
      ? enrolling
      : null,
    practice:
      open || enrolling !== null ? [] : enrolled.map(({ instance }) => opening(visit, review, "practice", instance)),
    open: open !== undefined,
    practisedWithinHour: review.transactions.some(
      ({ leftOut, time }) => leftOut === "practice" && now - time < HOUR_MS,
    ),
  };
}
