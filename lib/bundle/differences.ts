import { isPlainObject } from "es-toolkit";

type Shown = string | number | boolean | null;

export interface Difference {
  /** Such as `far.bounds.bootstrap` or `findings[session-gap].level`. */
  path: string;
  /** Absent on the side that has no such value. */
  stated?: Shown;
  recomputed?: Shown;
}

export interface Comparison {
  differences: Difference[];
  /** What releases may differ in without either being wrong: their wording, and the keys that they have. */
  editorial: Difference[];
}

const PROSE = new Set(["title", "message", "text", "label", "detail", "reasons"]);

/** JavaScript engines may round a logarithm or a power differently in its last digits. Counts are exact. */
function isSameNumber(a: number, b: number): boolean {
  return a === b || (!Number.isInteger(a) && !Number.isInteger(b) && Math.abs(a - b) <= 1e-12 * Math.abs(b));
}

function shown(value: unknown): Shown | undefined {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isPlainObject(value)) return typeof value.message === "string" ? shown(value.message) : "an entry";
  return typeof value === "string" ? value.slice(0, 500) : (value as Shown | undefined);
}

/** Findings are paired by their codes, so that one more does not shift all the rest. */
function itemsOf(list: unknown[]): Map<string, unknown> {
  const coded = new Map(
    list.map((item, at) => [isPlainObject(item) && typeof item.code === "string" ? item.code : String(at), item]),
  );
  return coded.size === list.length ? coded : new Map(list.map((item, at) => [String(at), item]));
}

/** Compares two JSON values leaf by leaf. Those outside lists, the headline figures, come first. */
export function compareResults(statedResults: unknown, recomputedResults: unknown): Comparison {
  const comparison: Comparison = { differences: [], editorial: [] };
  function compare(stated: unknown, recomputed: unknown, path: string, isEditorial: boolean): void {
    const areLists = Array.isArray(stated) && Array.isArray(recomputed);
    if (areLists || (isPlainObject(stated) && isPlainObject(recomputed))) {
      const [a, b] = [stated, recomputed].map((side) =>
        areLists ? itemsOf(side as unknown[]) : new Map(Object.entries(side!)),
      );
      for (const key of new Set([...b!.keys(), ...a!.keys()])) {
        const mayDiffer = !areLists && (PROSE.has(key) || a!.has(key) !== b!.has(key));
        const below = areLists ? `${path}[${key}]` : path ? `${path}.${key}` : key;
        compare(a!.get(key), b!.get(key), below, isEditorial || mayDiffer);
      }
    } else if (
      typeof stated === "number" && typeof recomputed === "number"
        ? !isSameNumber(stated, recomputed)
        : stated !== recomputed
    ) {
      comparison[isEditorial ? "editorial" : "differences"].push({
        path,
        stated: shown(stated),
        recomputed: shown(recomputed),
      });
    }
  }
  compare(statedResults, recomputedResults, "", false);
  comparison.differences.sort((a, b) => Number(a.path.includes("[")) - Number(b.path.includes("[")));
  return comparison;
}
