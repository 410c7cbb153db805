import { isEqual, lowerCase, partition, union, upperFirst } from "es-toolkit";
import { formatClaim } from "@/lib/formats/numbers";
import type { RecordChange } from "@/lib/platform/audit";
import { PLAN_FIELDS } from "@/lib/protocol/plan-fields";
import { zonedTime } from "@/lib/report/zoned-time";

/** `from` is null where the entry tells of no earlier value, and `to` where the record was removed. */
export interface FieldChange {
  field: string;
  from: string | null;
  to: string | null;
}

const PLAN_LABELS = new Map(Object.entries(PLAN_FIELDS).map(([path, { label }]) => [path, label]));

const KEY_LABELS = new Map(
  Object.entries({
    allowSelfApproval: "Authors may approve their own report",
    at: "Time",
    durationMs: "Duration (ms)",
    endedAt: "Ended",
    frozenAt: "Plan frozen",
    logoSha256: "Logo (SHA-256)",
    serial: "Serial number",
    sha256: "SHA-256",

    startedAt: "Started",
    startsAt: "Start",
  }),
);

function keyLabel(key: string): string {
  return (
    KEY_LABELS.get(key) ?? upperFirst(lowerCase(key).replace(/\b(far|frr|fte|sdk)\b/g, (word) => word.toUpperCase()))
  );
}

/** ["events", "0", "date"] as "Events 1 › Date". */
function fieldLabel(path: string[]): string {
  const words = path.map((key, at) =>
    /^\d+$/.test(key) ? ` ${Number(key) + 1}` : `${at ? " › " : ""}${keyLabel(key)}`,
  );
  return PLAN_LABELS.get(path.join(".").replace(/^plan\./, "")) ?? words.join("");
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === "" || isEqual(value, []);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
/** A list of plain values reads better whole. */
const hasFields = (value: unknown): boolean => isObject(value) && (!Array.isArray(value) || value.some(isObject));

function inWords(value: unknown, path: string[], timeZone: string): string {
  if (isBlank(value)) return "not set";
  if (Array.isArray(value)) return value.map((each) => inWords(each, path, timeZone)).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && path.at(-2) === "claims") return formatClaim(value);
  const time = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(String(value)) ? Date.parse(String(value)) : NaN;
  return Number.isNaN(time) ? String(value) : zonedTime(time, timeZone);
}

/** The fields that differ. Of a new or a removed record, all that are filled in. */
export function fieldChanges({ before, after }: Omit<RecordChange, "record">, timeZone: string): FieldChange[] {
  function compare(was: unknown, is: unknown, path: string[]): FieldChange[] {
    if (isEqual(was, is) || (isBlank(was) && isBlank(is))) return [];
    if ([was, is].every((side) => hasFields(side) || isBlank(side))) {
      const [old, now] = [was, is].map((side) => new Map(Object.entries(side ?? {})));
      // Plain fields first, since a long entry shows only its first few.
      const keys = partition(
        union([...now!.keys()], [...old!.keys()]),
        (key) => !hasFields(now!.get(key) ?? old!.get(key)),
      );
      return keys.flat().flatMap((key) => compare(old!.get(key), now!.get(key), [...path, key]));
    }
    const show = (value: unknown): string =>
      hasFields(value) ? JSON.stringify(value) : inWords(value, path, timeZone);
    const unknownBefore = isBlank(before) || (was === undefined && path.length === 1);
    return [{ field: fieldLabel(path), from: unknownBefore ? null : show(was), to: isBlank(after) ? null : show(is) }];
  }
  return compare(before, after, []);
}
