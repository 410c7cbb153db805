import type { DecimalMark } from "./decimal-mark";
import { cleanCell } from "./delimited";
import type { FileOptions } from "./file-options";
import type { Header } from "./header";
import { refuseFile } from "./input-error";
import { byPattern, byTable, type CellReader, duration, epochTime, translated, unlessFailed } from "./mapped-cells";
import { type NamePart, partsOf } from "./name-pattern";
import type { Source } from "./source";
import { type FileKind, TARGET_COLUMNS } from "./target-columns";

/** A column that a mapping makes. It lies beyond the file's own, so readers take it like any other. */
export interface MadeColumn {
  at: number;
  /** The file's column that it is made from. A constant has none. */
  from?: number;
  read: CellReader;
  /** Where the file's cell in this column is 0, `read` gives the cell that it is made from. */
  returnCode?: number;
}

export function withMade(cells: string[], made: MadeColumn[]): string[] {
  const all = cells.slice();
  for (const { at, read } of made) all[at] = read(cells);
  return all;
}

/** The columns that the parts of each template's name fill. */
const FILLS: Record<string, Partial<Record<NamePart, string>>> = {
  template: { subject: "subject", instance: "instance", transaction: "transaction", attempt: "attempt" },
  reference_template: { subject: "reference_subject", instance: "reference_instance" },
  probe_template: {
    subject: "probe_subject",
    instance: "probe_instance",
    transaction: "transaction",
    attempt: "attempt",
  },
};

/** A slip in a mapping would otherwise lose a column without a word. */
export function mappingFault(kind: FileKind, { mapping = {} }: FileOptions): string | undefined {
  const { columns = {}, constants = {}, values = {}, units = {}, patterns = {} } = mapping;
  const targets = TARGET_COLUMNS[kind].map(({ name }) => name);
  const mapped = Object.values(columns).filter((target) => target !== null);
  const named = [...mapped, ...[constants, values, units, patterns].flatMap((each) => Object.keys(each))];
  const stray = named.find((name) => !targets.includes(name));
  if (stray !== undefined) return `the mapping names "${stray}", which is not one of: ${targets.join(", ")}`;
  const twice = mapped.find((target, at) => mapped.indexOf(target) < at);
  if (twice) return `the mapping gives two columns for ${twice}`;
  const fixed = ["score", "decision", "outcome", "return_code", "timestamp", "duration_ms"].find(
    (name) => name in constants,
  );
  return fixed && `${fixed} is a result, so the mapping cannot give it a constant`;
}

/** The header with the columns that the mapping, the table of subjects and a return code make. */
export function applyMapping<Column extends string>(
  source: Source,
  header: Header<Column>,
  { mapping = {}, subjects, namePattern }: FileOptions,
  mark: DecimalMark | undefined,
): Header<Column> & { made: MadeColumn[] } {
  const { constants = {}, values = {}, units = {}, patterns = {} } = mapping;
  const own: Record<string, number | undefined> = header.positions;
  const made = new Map<string, Omit<MadeColumn, "at">>();
  const has = (target: string): boolean => made.has(target) || own[target] !== undefined;
  const columnOf = (target: string): Omit<MadeColumn, "at"> =>
    made.get(target) ?? { from: own[target], read: (cells) => cleanCell(cells[own[target]!]) };
  const change = (target: string, how: (read: CellReader, from: number) => CellReader): void => {
    const { from, read } = columnOf(target);
    if (has(target) && from !== undefined) made.set(target, { from, read: how(read, from) });
  };

  for (const [target, value] of Object.entries(constants)) {
    if (has(target))
      throw refuseFile(source, `the mapping has a constant for ${target}, and the file a column. Ignore one of them`);
    made.set(target, { read: () => value });
  }
  let namesTemplates = false;
  for (const [template, fills] of Object.entries(FILLS)) {
    const from = own[template];
    const pattern = patterns[template] ?? namePattern;
    if (from === undefined || (!pattern && !subjects)) continue;
    namesTemplates = true;
    const read = pattern ? byPattern(from, pattern) : byTable(from, subjects!);
    const listed: NamePart[] = subjects?.some(({ instance }) => instance) ? ["subject", "instance"] : ["subject"];
    for (const part of pattern ? partsOf(pattern) : listed) {
      const target = fills[part];
      if (target && !has(target)) made.set(target, { from, read: (cells) => read(cells)[part] ?? "" });
    }
  }
  for (const [target, words] of Object.entries(values))
    if (Object.keys(words).length > 0) change(target, (read) => translated(read, words));
  if (units.timestamp) change("timestamp", (read, from) => epochTime(read, from, units.timestamp!));
  if (units.duration_ms) change("duration_ms", (read) => duration(source, read, units.duration_ms!, mark));
  // In a layout other than NIST's, a column of that name may use 1 for "no match".
  if (has("return_code") && (namesTemplates || Object.values(mapping.columns ?? {}).includes("return_code"))) {
    const code = columnOf("return_code");
    for (const target of ["score", "decision"].filter(has)) {
      const { from, read } = columnOf(target);
      const returnCode = made.has(target) || made.has("return_code") ? undefined : code.from;
      if (from !== undefined) made.set(target, { from, read: unlessFailed(read, code.read, code.from!), returnCode });
    }
  }

  const placed = [...made].map(([target, column], at) => ({ target, ...column, at: header.names.length + at }));
  const positions = { ...header.positions, ...Object.fromEntries(placed.map(({ target, at }) => [target, at])) };
  return { ...header, positions, made: placed };
}
