import {
  describeProbe,
  describeReference,
  keyOf,
  type Probe,
  probeKey,
  type Reference,
  referenceKey,
} from "@/lib/formats/comparison";
import { InputError, type Problem } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { MOST_LISTED } from "@/lib/formats/problems";
import type { ProbeRows } from "./rows-by-probe";
import type { ScoreIndex } from "./score-index";

export function comparisonKey(probe: Probe, reference: Reference): string {
  return keyOf(probeKey(probe), referenceKey(reference));
}

export function isSameScore(a: number, b: number): boolean {
  return a === b || (Number.isNaN(a) && Number.isNaN(b));
}

function describeScore(score: number): string {
  return Number.isNaN(score) ? "no score" : String(score);
}

/** One comparison has two scores, and nothing says which is right. */
export class ConflictingScores extends InputError {
  constructor(
    readonly keys: Set<string>,
    /** The keys of those comparisons' probes. */
    readonly probes: Set<string>,
    problems: Problem[],
    count: number,
  ) {
    super(`A comparison is repeated with another score in ${plural(count, "row")}. Nothing was used.`, {
      problems,
      unlisted: count - problems.length,
    });
  }
}

/** Finds rows that repeat a comparison, among rows that come grouped by probe. */
export class Repeats {
  private readonly lastProbe: Int32Array;
  private readonly firstRow: Int32Array;
  private readonly keys = new Set<string>();
  private readonly probes = new Set<string>();
  private readonly problems: Problem[] = [];
  private conflicts = 0;

  constructor(private readonly index: ScoreIndex) {
    this.lastProbe = new Int32Array(index.instances.length).fill(-1);
    this.firstRow = new Int32Array(index.instances.length);
  }

  isRepeat(rows: ProbeRows, row: number, reference: number): boolean {
    if (this.lastProbe[reference] !== rows.probe) {
      this.lastProbe[reference] = rows.probe;
      this.firstRow[reference] = row;
      return false;
    }
    const first = this.firstRow[reference]!;
    if (!isSameScore(rows.scores[2 * first]!, rows.scores[2 * row]!)) this.noteConflict(rows, first, row, reference);
    return true;
  }

  throwIfConflicting(): void {
    if (this.conflicts > 0) throw new ConflictingScores(this.keys, this.probes, this.problems, this.conflicts);
  }

  private noteConflict({ probe: code, scores, words }: ProbeRows, first: number, row: number, instance: number): void {
    if (this.conflicts++ >= MOST_LISTED) return;
    const probe = this.index.probes[code]!;
    const reference = this.index.instances[instance]!;
    const fileOf = (at: number): string => {
      let position = words[4 * at + 3]!;
      return this.index.tables.find(({ table }) => (position -= table.rows) < 0)!.table.name;
    };
    this.keys.add(comparisonKey(probe, reference));
    this.probes.add(probeKey(probe));
    this.problems.push({
      file: fileOf(row),
      value: describeScore(scores[2 * row]!),
      cause: `${describeProbe(probe)} against ${describeReference(reference)} has ${describeScore(scores[2 * first]!)} in ${fileOf(first)}`,
    });
  }
}
