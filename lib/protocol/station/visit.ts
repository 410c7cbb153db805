import type { Campaign, StationEntry } from "../campaign";
import { attemptOfEntry } from "../counting/cover-entries";
import { type LogReview, reviewLog } from "../counting/review-log";
import { type Transaction, transactionsOf } from "../counting/transactions";
import type { VisitKind } from "../scheduling/diary";
import { isRetired } from "../scheduling/units";
import type { Run } from "./run";

/** A session that has started, as plain data, so that a tablet without a connection can follow the same rules. */
export interface Visit {
  /** The records of this one person, without the entries of this session. */
  campaign: Campaign;
  kind: VisitKind;
  serial: string;
  startedAt: number;
  run: Run;
  /** Of this session, in order. */
  entries: StationEntry[];
}

/** What was done in this session, whoever keeps the outcomes. */
export function doneIn({ entries, run }: Visit): StationEntry[] {
  return run.recording === "station" ? entries : run.steps;
}

export function transactionsIn(visit: Visit): Transaction[] {
  return transactionsOf(doneIn(visit).map(attemptOfEntry), visit.campaign.plan);
}

export function reviewOf(visit: Visit): LogReview {
  return reviewLog({ ...visit.campaign, entries: [...visit.campaign.entries, ...doneIn(visit)] });
}

/** A device that does not tell instances apart has one without a name. */
export function instancesOf({ crew, plan }: Pick<Campaign, "crew" | "plan">): string[] {
  return [...new Set([crew[0]!.instances, plan.instances].find(({ length }) => length > 0) ?? [""])];
}

export function isRetiredUnit({ devices }: Campaign, serial: string): boolean {
  return devices.some((unit) => unit.serial === serial && isRetired(unit));
}

/** Whether what was enrolled on this unit in an earlier session is still there (4.4). */
export function keepsReferences(campaign: Campaign, serial: string): boolean {
  const storage = campaign.plan.toe.referenceStorage;
  return storage !== "enrolled-each-visit" && !(storage === "held-on-unit" && isRetiredUnit(campaign, serial));
}

/** Of the session's start or its last attempt. */
export function latestIn(visit: Visit): number {
  return Math.max(visit.startedAt, ...doneIn(visit).map(({ at }) => Date.parse(at)));
}

/** When the person was last asked to disengage, up to `now`. */
export function lastDisengagement({ campaign }: Visit, now: number): number {
  const asked = campaign.observations.filter(({ kind }) => kind === "disengaged" || kind === "not-disengaged");
  return Math.max(...asked.map(({ at }) => Date.parse(at)).filter((time) => time <= now));
}
