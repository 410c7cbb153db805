import type { AttemptKind } from "@/lib/formats/attempt";
import { compareText, keyOf } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { CampaignRecords, StationEntry } from "../campaign";
import type { HeldSession } from "./records";

/** A stretch of the lab's time in which one person held one unit. */
export interface Span {
  subject: string;
  device: string;
  start: number;
  end: number;
}

export interface Step extends Span {
  kind: AttemptKind | null;
  instance: string;
  transaction: string;
  accepted: boolean | null;
  /** The station has its attempts too, so it counts even without a log. */
  entered: boolean;
}

export interface Held extends Span {
  steps: Step[];
}

type Mark = Omit<Step, "subject" | "device" | "start">;

/** A timed entry is dated by its start, and any other by the tap that followed it. */
function marksOfEntries(entries: StationEntry[]): Mark[] {
  const transactions = groupInto(entries, ({ kind, instance, transaction }) => keyOf(kind, instance, transaction));
  return [...transactions.values()]
    .map((own) => ({
      end: Math.max(...own.map(({ at, durationMs }) => Date.parse(at) + Math.ceil(durationMs ?? 0))),
      kind: own[0]!.kind,
      instance: own[0]!.instance,
      transaction: own[0]!.transaction,
      accepted: own.some(({ outcome }) => outcome === "accept"),
      entered: true,
    }))
    .sort((a, b) => a.end - b.end);
}

function heldOf(session: HeldSession, entries: StationEntry[]): Held {
  const { subject, device, kind, instance, transaction, steps } = session;
  const [start, ended] = [Date.parse(session.start), session.end === null ? Infinity : Date.parse(session.end)];
  const marks: Mark[] =
    steps.length > 0
      ? steps.map((step) => ({
          transaction: step.transaction,
          accepted: step.accepted,
          end: Date.parse(step.end),
          kind: step.kind ?? kind,
          instance: step.instance || instance,
          entered: false,
        }))
      : marksOfEntries(entries.filter(({ at }) => Date.parse(at) >= start && Date.parse(at) <= ended));
  // Nothing is known of a session under way beyond its last step.
  const end = ended < Infinity ? ended : (marks.at(-1)?.end ?? start);
  if (marks.length === 0) marks.push({ end, kind, instance, transaction, accepted: null, entered: false });
  return {
    subject,
    device,
    start,
    end,
    steps: marks.map((mark, at) => ({ subject, device, start: marks[at - 1]?.end ?? start, ...mark })),
  };
}

/** Each unit's sessions in order of time, cut into steps. A session without any is a single step. */
export function timelinesOf({ sessions, entries }: Pick<CampaignRecords, "sessions" | "entries">): Map<string, Held[]> {
  const entriesOf = groupInto(sessions.length > 0 ? entries : [], ({ subject }) => subject);
  const held = sessions
    .map((session) => heldOf(session, entriesOf.get(session.subject) ?? []))
    .sort((a, b) => a.start - b.start || compareText(a.subject, b.subject));
  return groupInto(held, ({ device }) => device);
}
