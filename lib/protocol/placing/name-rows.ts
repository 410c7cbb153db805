import { type Attempt, type AttemptKind, seriesOf, transactionKey } from "@/lib/formats/attempt";
import { groupInto } from "@/lib/formats/group-into";
import { LONGEST_TRANSACTION_MS, nameLoneAttempts } from "@/lib/formats/log-ids";
import { compareRows } from "@/lib/formats/merge-log";
import { compareText } from "@/lib/formats/comparison";
import type { RowDecision } from "./records";
import type { Step } from "./timeline";
import type { Timed } from "./waiting";

/** A row that a step or a person has spoken for. */
export type Claimed = Timed & { kind: AttemptKind } & (
    { step: Step; decision?: undefined } | { step?: undefined; decision: RowDecision }
  );

/** At one reading of the clock a failure comes first, since an accept would have ended the transaction. */
export function inOrder(a: Timed, b: Timed): number {
  return (
    a.time - b.time ||
    compareText(b.row.outcome, a.row.outcome) ||
    (a.row.durationMs ?? 0) - (b.row.durationMs ?? 0) ||
    a.row.attempt - b.row.attempt ||
    compareText(a.row.sampleId, b.row.sampleId)
  );
}

/** The attempt that each row becomes. Its own ids go before the step's, because the scores may use them. */
export function nameRows(claims: Claimed[]): Map<Claimed, Attempt> {
  const attempts = new Map<Claimed, Attempt>();
  const toNumber: Claimed[] = [];
  for (const claim of claims) {
    const { row, time, kind, step, decision } = claim;
    const { subject, instance, transaction } = step ?? decision;
    const given = step && row.transaction ? "" : transaction;
    const ids = { subject, instance: instance || row.instance, transaction: given || row.transaction };
    attempts.set(claim, { ...row, ...ids, time, kind, attempt: row.transaction ? row.attempt : 1 });
    if (given) toNumber.push(claim);
  }
  for (const own of groupInto(toNumber, (claim) => keyOfAttempt(attempts.get(claim)!)).values()) {
    let [first, number] = [own.sort(inOrder)[0]!, 0];
    for (const claim of own) {
      // Two transactions under one id could hide a false reject. Counting from 1 again makes them clash.
      const isAnother =
        claim.step && first.step ? claim.step !== first.step : claim.time - first.time > LONGEST_TRANSACTION_MS;
      if (isAnother) [first, number] = [claim, 0];
      attempts.get(claim)!.attempt = ++number;
    }
  }
  nameLoneAttempts([...attempts.values()]);
  return attempts;
}

const keyOfAttempt = (attempt: Attempt): string => transactionKey(attempt, seriesOf(attempt.kind));

/** Under one id, the rows of two steps would pass as one transaction with more attempts, which hides a false reject. */
function spanningSteps(placed: Map<Claimed, Attempt>, pilotEnd: number): string[] {
  const inSteps = [...placed].filter(
    ([{ step, kind, time }]) => step && seriesOf(kind) === "verification" && time >= pilotEnd,
  );
  return [...groupInto(inSteps, ([, attempt]) => keyOfAttempt(attempt))].flatMap(([key, own]) =>
    own.some(([{ step }]) => step !== own[0]![0].step) ? key : [],
  );
}

/** The rows of each transaction that contradicts the named rows or one before it. A pilot's ids may come again. */
export function clashing(placed: Map<Claimed, Attempt>, named: Attempt[], pilotEnd: number): Set<Claimed> {
  const keys = new Set(spanningSteps(placed, pilotEnd));
  const all = [...named, ...placed.values()];
  for (const inPilot of [true, false]) {
    const own = all.filter(({ time }) => time < pilotEnd === inPilot);
    compareRows(own, (row) => keys.add(keyOfAttempt(row)));
  }
  return new Set(keys.size > 0 ? [...placed.keys()].filter((claim) => keys.has(keyOfAttempt(placed.get(claim)!))) : []);
}
