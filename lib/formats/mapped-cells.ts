import { textAt } from "./cells";
import { askDecimalMark, type DecimalMark, parseNumber } from "./decimal-mark";
import { cleanCell } from "./delimited";
import type { Mapping, SubjectTable } from "./mapping";
import { type NameParts, nameSplitter } from "./name-pattern";
import { parseDecimal } from "./numbers";
import { CellFault } from "./problems";
import type { Source } from "./source";
import { isBlank } from "./words";

export type CellReader = (cells: string[]) => string;
type TimeUnit = NonNullable<NonNullable<Mapping["units"]>["timestamp"]>;

const MILLISECONDS = { s: 1e3, ms: 1, us: 1e-3, ns: 1e-6 };

export function translated(read: CellReader, values: Record<string, string>): CellReader {
  const exact = new Map(Object.entries(values).map(([word, value]) => [word.trim(), value]));
  const lower = new Map([...exact].map(([word, value]) => [word.toLowerCase(), value]));
  return (cells) => {
    const text = read(cells);
    return exact.get(text) ?? lower.get(text.toLowerCase()) ?? text;
  };
}

export function epochTime(read: CellReader, column: number, unit: TimeUnit): CellReader {
  return (cells) => {
    const time = Math.round((parseDecimal(read(cells).replace(",", ".")) ?? NaN) * MILLISECONDS[unit]);
    if (time >= Date.UTC(2000, 0) && time < Date.UTC(2100, 0)) return new Date(time).toISOString();
    throw new CellFault(`counted in ${unit} from 1970, it is not a time in this century`, column);
  };
}

/** As whole nanoseconds with an exponent, which reads the same under either decimal mark. */
export function duration(source: Source, read: CellReader, unit: TimeUnit, mark?: DecimalMark): CellReader {
  return (cells) => {
    const text = read(cells).replace(new RegExp(` ?${unit}$`), "");
    if (isBlank(text)) return text;
    const marks: DecimalMark[] = mark ? [mark] : ["point", "comma"];
    const readings = [...new Set(marks.flatMap((each) => parseNumber(text, each) ?? []))];
    // No attempt takes 1,200 seconds, but one can take 1,200 of a smaller unit.
    if (readings.length > 1 && unit !== "s") throw askDecimalMark(source, text);
    return readings.length > 0
      ? `${Math.round(Math.min(...readings) * MILLISECONDS[unit] * 1e6)}e-6`
      : `${text} ${unit}?`;
  };
}

/** No value, which is a failed comparison, unless the return code is 0. */
export function unlessFailed(read: CellReader, readCode: CellReader, column: number): CellReader {
  return (cells) => {
    const code = readCode(cells);
    if (/^([+-]?\d+(\.0*)?|0x[\da-f]+)$/i.test(code)) return Number(code) === 0 ? read(cells) : "";
    throw new CellFault("a return code is a whole number, and 0 for success", column);
  };
}

type NameReader = (cells: string[]) => NameParts;

export function byPattern(column: number, pattern: string): NameReader {
  const split = nameSplitter(pattern);
  return (cells) => {
    const parts = split(cleanCell(cells[column]));
    if (!parts) throw new CellFault(`the name does not fit the pattern ${pattern}`, column);
    return parts;
  };
}

/** A table may list a name as it stands, or without its folders, or without those and its extension. */
export function byTable(column: number, subjects: SubjectTable): NameReader {
  const owners = new Map<string, NameParts | null>();
  for (const { template, subject, instance = "" } of subjects) {
    const earlier = owners.get(template);
    const agrees = earlier === undefined || (earlier?.subject === subject && earlier.instance === instance);
    owners.set(template, agrees ? { subject, instance } : null);
  }
  return (cells) => {
    const path = textAt(cells, column);
    const name = path.split(/[/\\]/).at(-1)!;
    const listed = [path, name, name.replace(/\.\w+$/, "")].find((each) => owners.has(each));
    if (listed === undefined) throw new CellFault("the table of subjects does not list this name", column);
    const owner = owners.get(listed);
    if (!owner) throw new CellFault("the table of subjects gives this name two owners", column);
    return owner;
  };
}
