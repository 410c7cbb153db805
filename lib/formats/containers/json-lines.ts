import { HEAD_LINES, type Row } from "../delimited";
import { refuseFile } from "../input-error";
import { LIMITS } from "../limits";
import { formatCount } from "../numbers";
import { CellFault, ProblemList } from "../problems";
import { type Progress, readText, type Source } from "../source";
import type { Table } from "../table";
import { asCsvCell } from "../csv-writer";

type Fields = Map<string, string>;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?(?:\d[\d.eE+-]*|Infinity)|NaN/g;

/** A double would round a long id, and Python writes NaN and Infinity, which JSON lacks. Both are kept as text. */
function parseLine(text: string): unknown {
  const quoted = (token: string): string => (/^-?(\d{16,}|Infinity|NaN)$/.test(token) ? `"${token}"` : token);
  try {
    return JSON.parse(/\d{16}|NaN|Infinity/.test(text) ? text.replace(TOKEN, quoted) : text);
  } catch {
    return undefined;
  }
}

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Nested keys are joined by points, and a list of plain values by semicolons. */
function flatten(object: object, prefix: string, depth: number, fields: Fields): Fields {
  if (depth > LIMITS.jsonDepth) throw new CellFault(`it is nested more than ${LIMITS.jsonDepth} deep`);
  for (const [key, value] of Object.entries(object) as [string, unknown][]) {
    const path = prefix + key;
    const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== "object");
    if (typeof value === "object" && value !== null && !isPlainList) flatten(value, `${path}.`, depth + 1, fields);
    else if (fields.has(path)) throw new CellFault(`it has ${path.slice(0, 80)} twice`);
    else fields.set(path, asCsvCell(isPlainList ? value.join("; ") : String(value ?? "")));
  }
  return fields;
}

async function forEachObject(
  source: Source,
  encoding: string | undefined,
  read: (fields: Fields, line: number) => void,
  onProgress?: Progress,
): Promise<void> {
  const problems = new ProblemList();
  let [line, rest, isFirst] = [0, "", true];
  function take(text: string): void {
    line++;
    if (text.trim() === "") return;
    const value = parseLine(text);
    if (isFirst && /^\s*(\[|\{\s*$)/.test(text))
      throw refuseFile(source, "it is one JSON document, and JSON Lines are needed: one object on each line", line);
    isFirst = false;
    try {
      if (!isObject(value)) throw new CellFault("it is not one whole JSON object");
      read(flatten(value, "", 1, new Map()), line);
    } catch (fault) {
      if (!(fault instanceof CellFault)) throw fault;
      problems.add({ file: source.name, line, cause: fault.cause });
    }
  }
  for await (const text of readText(source, encoding, onProgress)) {
    const lines = (rest + text).split("\n");
    rest = lines.pop()!;
    lines.forEach(take);
    if (rest.length > LIMITS.lineLength)
      throw refuseFile(source, `the line is longer than ${formatCount(LIMITS.lineLength)} characters`, line + 1);
  }
  take(rest);
  problems.throwIfAny();
}

/** Any line may bring a new key, so the whole file is read once for its columns. */
export async function openJsonLines(source: Source, encoding?: string): Promise<Table> {
  const keys = new Set<string>();
  const first: [Fields, number][] = [];
  let rowCount = 0;
  await forEachObject(source, encoding, (fields, line) => {
    for (const key of fields.keys()) keys.add(key);
    if (keys.size > LIMITS.namedColumns)
      throw refuseFile(source, `it has more than ${formatCount(LIMITS.namedColumns)} different keys`, line);
    if (++rowCount <= HEAD_LINES) first.push([fields, line]);
  });
  if (keys.size === 0) throw refuseFile(source, "it is empty");
  const names = [...keys];
  const rowOf = (fields: Fields, line: number): Row => ({ cells: names.map((name) => fields.get(name) ?? ""), line });
  const head = [{ cells: names, line: 0 }, ...first.map((each) => rowOf(...each))];
  return {
    source,
    container: "json-lines",
    keyed: true,
    rowCount,
    head: () => head,
    forEachRow: (_, read, onProgress) =>
      forEachObject(source, encoding, (fields, line) => read(rowOf(fields, line)), onProgress),
  };
}
