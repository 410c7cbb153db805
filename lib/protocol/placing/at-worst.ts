import { sortBy } from "es-toolkit";
import type { LogRow } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import { formatAgainst, plural } from "@/lib/formats/numbers";
import { atMost } from "@/lib/stats/tolerance";
import type { BoundedRate } from "@/lib/stats/types";
import { verdictOf } from "@/lib/stats/verdict";
import { frrOfLog, type Outcome } from "../counting/log-rates";
import { farOnDevice } from "../counting/on-device";
import { subjectKey } from "../counting/review-log";
import { withRejections } from "../counting/unlogged-rejections";
import { worstCase } from "../counting/worst-case";
import type { Evidence } from "../evidence";
import { methodOf } from "../method-of";
import type { Step } from "./timeline";

/** Says why a claim would not stand if these rows and steps were the worst that they could be. */
type AtWorst = (evidence: Evidence, claim: number, rows: LogRow[], steps: Step[]) => string | false;

const mayBe = ({ kind }: LogRow, wanted: "mated" | "non-mated"): boolean => ["", "comparison", wanted].includes(kind);

function unlessSupported({ rate, upperBound }: BoundedRate, claim: number, counted: string): string | false {
  return (
    verdictOf(rate, upperBound, claim) !== "supported" &&
    `With ${counted}, the upper bound would be ${formatAgainst(upperBound, claim)}.`
  );
}

/** Nobody knows whose failures they were, and a bound may suffer most when a few people share them, or when many do. */
function shareOut(count: number, { log, plan }: Evidence): Outcome[][] {
  const subjects = [...groupInto(log.counted, (each) => subjectKey(each, plan)).values()].map((own) => ({
    failure: { subject: own[0]!.subject, instance: own[0]!.instance, accepted: false },
    errors: own.filter(({ accepted }) => !accepted).length,
    room: own.filter(({ accepted }) => accepted).length,
  }));
  const places = subjects.flatMap((each) => Array.from({ length: each.room }, (_, turn) => ({ ...each, turn })));
  return [sortBy(places, [({ errors }) => -errors]), sortBy(places, ["turn", "errors"])].map((ordered) =>
    ordered.slice(0, count).map(({ failure }) => failure),
  );
}

const frrAtWorst: AtWorst = (evidence, claim, rows, steps) => {
  const { log, plan } = evidence;
  const isInTime = ({ durationMs }: LogRow): boolean =>
    plan.timeLimitMs === 0 || (durationMs !== null && durationMs <= plan.timeLimitMs);
  const failures = rows.filter((row) => mayBe(row, "mated") && !(row.outcome === "accept" && isInTime(row))).length;
  // An enrolment that is lost takes the person's rejections with it.
  const mayEnrol = rows.some(({ kind, outcome }) => outcome === "accept" && (kind === "" || kind === "enrol"));
  const enrolling = new Set(steps.flatMap(({ kind, subject }) => (kind === "enrol" ? subject : [])));
  const known: Outcome[] = [
    ...steps.flatMap((step) => (step.kind === "mated" ? { ...step, accepted: false } : [])),
    ...log.transactions.filter(
      ({ leftOut, accepted, subject }) =>
        leftOut === "not-enrolled" && !accepted && (mayEnrol || enrolling.has(subject)),
    ),
  ];
  if (failures + known.length === 0) return false;
  const [worst] = shareOut(failures, evidence)
    .map((shared) => frrOfLog(withRejections(log.counted, [...known, ...shared], plan), methodOf(plan)))
    .sort((a, b) => (b.upperBound ?? 1) - (a.upperBound ?? 1));
  return unlessSupported(worst!, claim, plural(failures + known.length, "more failed transaction"));
};

/** How many of these could be an impostor whom the device accepted. */
export function unplacedImpostors(rows: LogRow[], steps: Step[]): number {
  const accepted = rows.filter((row) => row.outcome === "accept" && mayBe(row, "non-mated"));
  return accepted.length + steps.filter(({ kind }) => kind === "non-mated").length;
}

const farAtWorst: AtWorst = (evidence, claim, rows, steps) => {
  const { log, plan, scores, consistency, completeness, hasScores } = evidence;
  // No log's id holds a control character.
  const ids = Array.from({ length: unplacedImpostors(rows, steps) }, (_, at) => `\x01${at}`);
  if (ids.length === 0) return false;
  const counted = plural(ids.length, "more accepted impostor");
  if (!hasScores) {
    const like = log.impostors.find(({ outcome }) => outcome === "accept") ?? log.impostors[0]!;
    const more = ids.map((transaction) => ({ ...like, transaction, attempt: 1, outcome: "accept" as const }));
    return unlessSupported(farOnDevice({ ...log, impostors: [...log.impostors, ...more] }, plan), claim, counted);
  }
  const tolerated = consistency ? plan.mismatchTolerance * consistency.checked - consistency.mismatches.length : 0;
  if (!atMost(ids.length, tolerated))
    return `With ${counted}, the device would disagree with the offline scores more often than the plan tolerates.`;
  const [probe, ...others] = [...log.instances.values()].filter(({ enrolled }) => enrolled);
  const reference = others.find(({ subject }) => subject !== probe!.subject)!;
  const gaps = ids.map((transaction) => ({
    probe: { subject: probe!.subject, instance: probe!.instance, transaction, attempt: 1, sampleId: "" },
    reference,
    missing: 1,
  }));
  const withGaps = { ...completeness, gaps: [...completeness.gaps, ...gaps] };
  return unlessSupported(worstCase("far", scores, withGaps, plan), claim, counted);
};

const AT_WORST = { far: farAtWorst, frr: frrAtWorst };

/** Holds a claim back unless it survives the worst of the rows that wait, and of the steps that the log lacks. */
export function unplacedEvidence(name: "far" | "frr", evidence: Evidence, claim: number): string | false {
  const { placement, unloggedSteps: steps } = evidence.log;
  const rows = placement.waiting.map(({ row }) => row);
  const worst = AT_WORST[name](evidence, claim, rows, steps);
  const causes = [
    rows.length > 0 && `${plural(rows.length, "row")} waiting to be assigned`,
    steps.length > 0 && `nothing for ${plural(steps.length, "transaction")} that the sessions record`,
  ];
  return worst && `The log has ${causes.filter(Boolean).join(", and ")}. ${worst}`;
}

/** A verdict that rests on what a person made of waiting rows says so. */
export function restsOnDecisions(name: "far" | "frr", evidence: Evidence, claim: number): string | false {
  const { placement, counted, impostors } = evidence.log;
  const assigned = [...placement.placed].filter(([{ decision }]) => decision);
  if (assigned.length + placement.setAside.length === 0) return false;
  const countAgainst = new Set([
    ...impostors,
    ...counted.flatMap(({ accepted, attempts }) => (accepted ? [] : attempts)),
  ]);
  const decided = [...placement.setAside, ...assigned.flatMap(([each, as]) => (countAgainst.has(as) ? [] : each))];
  const rows = decided.map(({ row }) => row);
  const worst = AT_WORST[name](evidence, claim, rows, []);
  return worst && `The verdict rests on log rows that were assigned or set aside by hand. ${worst}`;
}
