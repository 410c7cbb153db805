import type { AttemptKind, LogRow } from "@/lib/formats/attempt";
import { isLate } from "../counting/transactions";
import type { Plan } from "../plan";
import type { RowDecision } from "./records";
import type { Held, Step } from "./timeline";
import type { Timed, WaitCause, Waiting } from "./waiting";

export interface Fitted extends Timed {
  step: Step;
  kind: AttemptKind;
}

/** A log may say only that a row is a comparison, which any kind but an enrolment is. */
function kindOf({ kind }: LogRow, said: AttemptKind | null): AttemptKind | "no-kind" | "other-step" {
  if (kind === "") return said ?? "no-kind";
  if (kind === "comparison") return said === "enrol" ? "other-step" : (said ?? "no-kind");
  return said === null || said === kind ? kind : "other-step";
}

const differ = (a: string, b: string): boolean => a !== "" && b !== "" && a !== b;

/** An impostor's accept must not pass for a mated one. */
function isAgainstAnother({ referenceSubject }: LogRow, kind: AttemptKind, subject: string): boolean {
  return kind !== "non-mated" && differ(referenceSubject, subject);
}

/** The kind that an assignment gives a row, unless the row itself says otherwise. */
export function decidedKind(row: LogRow, { subject, kind: said }: RowDecision): AttemptKind | undefined {
  const kind = kindOf(row, said);
  if (kind === "no-kind" || kind === "other-step") return undefined;
  return differ(row.subject, subject) || isAgainstAnother(row, kind, subject) ? undefined : kind;
}

/** Finds the step of each row of one unit, in one walk through both. The rows come in order of time. */
export function fitRows(rows: Timed[], sessions: Held[], plan: Plan): { fitted: Fitted[]; waiting: Waiting[] } {
  const waiting: Waiting[] = [];
  const inStep = new Map<Step, Fitted[]>();
  // Of the sessions that have begun, only the two that end last can tell whether none, one or several are open.
  let lasting: Held[] = [];
  let [begun, stepAt] = [0, 0];

  function fit(timed: Timed): WaitCause | undefined {
    const { row, time } = timed;
    const before = lasting[0];
    for (; begun < sessions.length && sessions[begun]!.start <= time; begun++)
      lasting = [...lasting, sessions[begun]!].sort((a, b) => b.end - a.end).slice(0, 2);
    const [session, other] = lasting;
    if (session !== before) stepAt = 0;
    if (!session || session.end < time) return "no-session";
    if (other && other.end > time) return "two-sessions";

    while (stepAt < session.steps.length && session.steps[stepAt]!.end < time) stepAt++;
    const step = session.steps[stepAt];
    if (!step) return "no-step";
    if (time + (row.durationMs ?? 0) > step.end && step !== session.steps.at(-1)) return "two-steps";
    if (differ(row.subject, step.subject) || differ(row.instance, step.instance)) return "other-step";
    const kind = kindOf(row, step.kind);
    if (kind === "no-kind" || kind === "other-step") return kind;
    if (isAgainstAnother(row, kind, step.subject)) return "other-step";
    if (!inStep.has(step)) inStep.set(step, []);
    inStep.get(step)!.push({ row, time, step, kind });
  }

  for (const timed of rows) {
    const cause = fit(timed);
    if (cause) waiting.push({ ...timed, cause });
  }

  // A wrong clock puts rows into steps too. What gives it away is that they could not have happened there.
  const fitted = [...inStep].flatMap(([step, own]) => {
    const contradicted = step.accepted === own.every(({ row }) => row.outcome !== "accept");
    const last = own.findIndex(({ row, kind }) => row.outcome === "accept" && !isLate({ ...row, kind }, plan));
    const ends = last >= 0 && step.transaction !== "" && step.kind !== "enrol";
    const kept = contradicted ? 0 : ends ? last + 1 : own.length;
    const cause = contradicted ? "other-outcome" : "after-accept";
    for (const { row, time } of own.slice(kept)) waiting.push({ row, time, cause });
    return own.slice(0, kept);
  });
  return { fitted, waiting };
}
