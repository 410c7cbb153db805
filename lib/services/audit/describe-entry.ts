import type { AuditEntry, RecordChange } from "@/lib/platform/audit";
import { zonedTime } from "@/lib/report/zoned-time";
import { actionLabel } from "./actions";
import { fieldChanges, type FieldChange } from "./field-changes";
import { kindLabel } from "./record-kinds";
import type { StoredEntry } from "./records";
import type { HistoryFilter } from "./schemas";

export interface ChangeView {
  record: { type: string; id: string; kind: string; name: string };
  fields: FieldChange[];
}

export interface EntryView {
  position: number;
  hash: string;
  at: string;
  /** `at` on the campaign's clock. */
  time: string;
  who: string;
  what: string;
  /** What a bulk action was on, such as its file, where `changes` has only some of its parts. */
  within: string;
  reason: string;
  changes: ChangeView[];
  /** How many records the entry changed, whether or not `changes` has them all. */
  records: number;
}

const BULK_KINDS = ["crew", "import", "schedule"];

function describeChange(change: RecordChange, timeZone: string): ChangeView {
  const { type, id } = change.record;
  const { name, subject, serial } = (change.after ?? change.before ?? {}) as Record<string, unknown>;
  const called = String(change.record.name ?? name ?? subject ?? serial ?? "");
  const repeatsName = ({ field, from, to }: FieldChange): boolean =>
    /^(Name|Subject|Serial number)$/.test(field) && (from === null || to === null) && (to ?? from) === called;
  const fields = fieldChanges(change, timeZone).filter((field) => !repeatsName(field));
  return { record: { type, id, kind: kindLabel(type), name: called }, fields };
}

/** An entry in plain words. Of a bulk action it gives at most `most` changes, and only those to the records asked for. */
function describeEntry(
  { position, hash, entry }: StoredEntry,
  { type, record: id, q }: HistoryFilter,
  timeZone: string,
  most = Infinity,
): EntryView {
  const { at, actor, action, reason = "", also = [], ...own } = JSON.parse(entry) as AuditEntry;
  const all: RecordChange[] = [own, ...also];
  const asked = all.filter(({ record }) => (!type || record.type === type) && (!id || record.id === id));
  const found = q ? asked.filter((change) => JSON.stringify(change).toLowerCase().includes(q.toLowerCase())) : [];
  // A record that is only mentioned, as a session is by a correction, shows the entry's own change.
  const tells = ({ before, after }: RecordChange): boolean => Boolean(before ?? after);
  const chosen = [found, asked, all].map((changes) => changes.filter(tells)).find(({ length }) => length > 0) ?? [own];
  return {
    position,
    hash,
    at,
    time: zonedTime(Date.parse(at), timeZone),
    who: actor?.token ? `${actor.name}, with the API token ${actor.token.name}` : (actor?.name ?? "Upperbound"),
    what: actionLabel(action),
    within:
      BULK_KINDS.includes(own.record.type) && !chosen.includes(own) ? describeChange(own, timeZone).record.name : "",
    reason,
    changes: chosen.slice(0, most).map((change) => describeChange(change, timeZone)),
    records: chosen.length,
  };
}

/** An entry whose text was damaged outside the app must not take the page that reports it down. */
export function describeOrFlag(...[stored, ...rest]: Parameters<typeof describeEntry>): EntryView {
  try {
    return describeEntry(stored, ...rest);
  } catch {
    const { position, hash } = stored;
    return {
      position,
      hash,
      at: "",
      time: "",
      who: "",
      what: "Unreadable entry",
      within: "",
      reason: "",
      changes: [],
      records: 0,
    };
  }
}
