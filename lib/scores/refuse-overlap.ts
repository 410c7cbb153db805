import { InputError } from "@/lib/formats/input-error";
import { sum } from "@/lib/stats/rate";
import type { ScoreIndex } from "./score-index";

/** Of each class, about so many rows are looked at: whole pairs of instances, evenly spread. */
const MOST_ROWS = 100_000;
/** The same two people score alike at each visit, so they repeat a score more often than shuffled scores would. */
const ALIKENESS = 10;
const SPARE_COINCIDENCES = 5;

interface Row {
  file: number;
  /** Probe and reference. */
  pair: number;
  score: number;
}

/** For each key, how many pairs of rows from different files share it. Rows come file by file. */
function pairsAcrossFiles(rows: Row[], keyOf: (row: Row) => number): Map<number, { pairs: number }> {
  const tallies = new Map<number, { pairs: number; rows: number; earlier: number; file: number }>();
  for (const row of rows) {
    const tally = tallies.get(keyOf(row)) ?? { pairs: 0, rows: 0, earlier: 0, file: row.file };
    if (tally.file !== row.file) [tally.earlier, tally.file] = [tally.rows, row.file];
    tally.pairs += tally.earlier;
    tally.rows++;
    tallies.set(keyOf(row), tally);
  }
  return tallies;
}

/** The most scores that separate runs would give twice for one pair. Each value counts once, since a bad template repeats one. */
function byChance(rows: Row[]): number {
  const pairsSharing = (keyOf: (row: Row) => number): number[] =>
    Array.from(pairsAcrossFiles(rows, keyOf).values(), ({ pairs }) => pairs);
  const samePair = sum(pairsSharing(({ pair }) => pair)) / sum(pairsSharing(() => 0));
  const expected = pairsSharing(({ score }) => score).map((pairs) => Math.min(1, ALIKENESS * samePair * pairs));
  return sum(expected) + SPARE_COINCIDENCES;
}

/** The mated and the non-mated rows of the `shared` probes. */
function sampleRows({ tables, probes, instances }: ScoreIndex, shared: boolean[]): Row[][] {
  const sharedRows = sum(probes.filter((_, code) => shared[code]).map(({ rows }) => rows));
  const [matedStride, stride] = [sharedRows / instances.length, sharedRows].map((rows) => Math.ceil(rows / MOST_ROWS));
  const personOf = probes.map(({ instanceCode }) => instances[instanceCode]!.person);
  const classes: Row[][] = [[], []];
  tables.forEach(({ table, probeCodes, referenceCodes }, file) => {
    for (const block of table.blocks()) {
      for (let at = 0; at < block.score.length; at++) {
        const probe = probeCodes[block.probe[at]!]!;
        if (!shared[probe]) continue;
        const reference = referenceCodes[block.reference[at]!]!;
        const mated = personOf[probe] === instances[reference]!.person;
        const skipped = mated ? probe % matedStride! : (probe + reference) % stride!;
        const rows = classes[Number(mated)]!;
        if (skipped || Number.isNaN(block.score[at]) || rows.length > 10 * MOST_ROWS) continue;
        rows.push({ file, pair: probe * instances.length + reference, score: block.score[at]! });
      }
    }
  });
  return classes;
}

/**
 * An export that partly repeats an earlier one, in rows without ids, would count those trials twice. It shows in
 * far more scores that two files give for the same pair than chance explains. `idless` says which probes have no id.
 */
export function refuseOverlap(index: ScoreIndex, idless: boolean[]): void {
  if (!index.identified || index.values !== "score") return;
  const filesOfProbe = new Int32Array(index.probes.length);
  for (const { probeCodes } of index.tables) for (const code of new Set(probeCodes)) filesOfProbe[code]!++;
  const shared = idless.map((lacksId, code) => lacksId && filesOfProbe[code]! > 1);
  if (!shared.includes(true)) return;

  for (const rows of sampleRows(index, shared)) {
    const firstFile = new Map<string, number>();
    const repeated = new Map<number, number[]>();
    for (const { file, pair, score } of rows) {
      const key = `${pair} ${score}`;
      const first = firstFile.get(key) ?? file;
      firstFile.set(key, first);
      if (first !== file) repeated.set(score, [first, file]);
    }
    if (repeated.size <= SPARE_COINCIDENCES || repeated.size <= byChance(rows)) continue;
    const [earlier, later] = [...repeated.values()].at(-1)!.map((file) => index.tables[file]!.table.name);
    throw new InputError(
      `${later} repeats too many of the scores that ${earlier} has for the same subjects to be another run, so they ` +
        "would count twice. Use only the fuller file, or add transaction or sample ids.",
    );
  }
}
