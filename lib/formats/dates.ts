import { Temporal } from "temporal-polyfill";
import { DAY_MS, DAY_SECONDS, MINUTE_MS } from "./durations";
import type { FileOptions } from "./file-options";
import { askAbout } from "./input-error";
import type { Source } from "./source";

type DateOrder = NonNullable<FileOptions["dateOrder"]>;

const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)/;
const DAY_THEN_NAME = /^(\d{1,2})\.?[ -]([a-z]{3,9})\.?,?[ -](\d{4}|\d\d)(?!\d)/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.? (\d{1,2}),? (\d{4})/i;
const TIME =
  /^(?:T|,? +)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?(?: ?([ap])\.?m\.?)? ?(?:(Z|UTC|GMT)|(?:UTC|GMT)?([+-]\d\d)(?::?(\d\d))?)?$/i;
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** The order of day and month that a column's own values settle. Where none does, the user is asked. */
export function dateOrderOf(source: Source, values: string[], given?: DateOrder): DateOrder {
  if (given) return given;
  const dates = values.flatMap((value) => {
    const [text, first, separator, second] = YEAR_LAST.exec(value) ?? [];
    return text ? { text, first: Number(first), second: Number(second), separator } : [];
  });
  if (dates.some(({ first }) => first > 12)) return "day-first";
  if (dates.some(({ second }) => second > 12)) return "month-first";
  // Nobody writes the month first with points.
  const open = dates.find(({ first, second, separator }) => first !== second && separator !== ".");
  if (!open) return "day-first";
  throw askAbout(source, `no row shows whether ${open.text} has the day or the month first.`, "dateOrder", {
    "day-first": "Day first",
    "month-first": "Month first",
  });
}

function splitDate(
  text: string,
  order: DateOrder,
): { year: number; month: number; day: number; rest: string } | undefined {
  const monthOf = (name: string): number => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
  const date = (match: RegExpExecArray, year: string, month: number, day: string) => ({
    year: Number(year) + (year.length === 2 ? 2000 : 0),
    month,
    day: Number(day),
    rest: text.slice(match[0].length),
  });
  let match: RegExpExecArray | null;
  if ((match = YEAR_FIRST.exec(text))) return date(match, match[1]!, Number(match[2]), match[3]!);
  if ((match = DAY_THEN_NAME.exec(text))) return date(match, match[3]!, monthOf(match[2]!), match[1]!);
  if ((match = NAME_THEN_DAY.exec(text))) return date(match, match[3]!, monthOf(match[1]!), match[2]!);
  if (!(match = YEAR_LAST.exec(text))) return undefined;
  const [day, month] = order === "day-first" ? [match[1]!, match[3]!] : [match[3]!, match[1]!];
  return date(match, match[4]!, Number(month), day);
}

/** A reading of a clock, as the milliseconds that it would be in UTC. */
interface Written {
  clock: number;
  hasTime: boolean;
  offsetMinutes?: number;
}

function parseWritten(input: string, order: DateOrder): Written | undefined {
  const text = input.replace(/\s+/g, " ");
  if (/^1\d{9}([.,]\d+)?$/.test(text))
    return { clock: Math.round(Number(text.replace(",", ".")) * 1000), hasTime: true, offsetMinutes: 0 };
  if (/^1\d{12}$/.test(text)) return { clock: Number(text), hasTime: true, offsetMinutes: 0 };
  // A spreadsheet's count of days, from 2009 to 2064. It holds a time to about the second.
  if (/^[45]\d{4}([.,]\d+)?$/.test(text)) {
    return {
      clock: Math.round((Number(text.replace(",", ".")) - 25_569) * DAY_SECONDS) * 1000,
      hasTime: /\D/.test(text),
    };
  }
  const date = splitDate(text, order);
  if (!date) return undefined;
  const midnight = new Date(Date.UTC(date.year, date.month - 1, date.day));
  if (date.year < 1970 || midnight.getUTCMonth() !== date.month - 1 || midnight.getUTCDate() !== date.day)
    return undefined;
  if (date.rest === "") return { clock: midnight.getTime(), hasTime: false };

  const [time, hour, minute, second = "0", fraction = "0", half, utc, hoursAhead, minutesAhead = "0"] =
    TIME.exec(date.rest) ?? [];
  if (!time || Number(hour) > (half ? 12 : 23) || Number(minute) > 59 || Number(second) > 59) return undefined;
  if (Math.abs(Number(hoursAhead)) > 14 || Number(minutesAhead) > 59) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const ahead = hoursAhead && Number(hoursAhead) * 60 + Number(hoursAhead[0] + minutesAhead);
  return {
    clock:
      midnight.getTime() +
      ((hours * 60 + Number(minute)) * 60 + Number(second)) * 1000 +
      Number(fraction.padEnd(3, "0").slice(0, 3)),
    hasTime: true,
    offsetMinutes: utc ? 0 : typeof ahead === "number" ? ahead : undefined,
  };
}

/** As YYYY-MM-DD. */
export function parseDate(text: string, order: DateOrder): string | undefined {
  const written = parseWritten(text, order);
  return written && new Date(written.clock).toISOString().slice(0, 10);
}

const steadyOffsets = new Map<string, number | undefined>();

/** The zone's offset in minutes, unless its clocks change within a day. Asking the zone for every row is slow. */
export function steadyOffset(clock: number, timeZone: string): number | undefined {
  const day = Math.floor(clock / DAY_MS);
  const key = `${day} ${timeZone}`;
  if (!steadyOffsets.has(key)) {
    const [before, after] = [day - 1, day + 2].map(
      (each) =>
        Temporal.Instant.fromEpochMilliseconds(each * DAY_MS).toZonedDateTimeISO(timeZone).offsetNanoseconds / 6e10,
    );
    steadyOffsets.set(key, before === after ? before : undefined);
  }
  return steadyOffsets.get(key);
}

/** The instants that a timestamp can mean: one, or two where a clock change skipped or repeated a local time. */
export function parseTimestamp(
  text: string,
  order: DateOrder,
  timeZone: string,
): { earlier: number; later: number } | undefined {
  const written = parseWritten(text, order);
  if (!written?.hasTime) return undefined;
  const { clock, offsetMinutes = steadyOffset(clock, timeZone) } = written;
  if (offsetMinutes !== undefined)
    return { earlier: clock - offsetMinutes * MINUTE_MS, later: clock - offsetMinutes * MINUTE_MS };
  const local = Temporal.PlainDateTime.from(new Date(clock).toISOString().slice(0, -1));
  const instant = (disambiguation: "earlier" | "later"): number =>
    local.toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds;
  return { earlier: instant("earlier"), later: instant("later") };
}
