import { type Probe, probeKey, referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { InputError } from "@/lib/formats/input-error";
import type { ScoreTable } from "./table";

const sidesOf = ({ probes, references }: ScoreTable): string =>
  JSON.stringify([probes.map(probeKey).sort(), references.map(referenceKey).sort()]);

/** The same for the same scores in any order. */
function digestOf(table: ScoreTable): string {
  let [sum, mixed] = [0, 0];
  for (const { score } of table.blocks()) {
    const words = new Int32Array(score.buffer, score.byteOffset, 2 * score.length);
    for (let at = 0; at < words.length; at += 2) {
      const word = Math.imul(words[at]! ^ (words[at + 1]! >>> 13), 0x9e3779b1) ^ words[at + 1]!;
      sum = (sum + words[at]!) | 0;
      mixed = (mixed + Math.imul(word ^ (word >>> 15), 0x85ebca6b)) | 0;
    }
  }
  return `${sum} ${mixed}`;
}

/**
 * Rows without ids cannot be told from their repeats, so a file that comes again in another form would double the
 * trials. Two runs can give the same decisions, but not the same scores. Rows are read only if all else is alike.
 */
export function refuseCopies(tables: ScoreTable[], hasIdentity: (probe: Probe) => boolean): void {
  let alike = [
    tables.filter(({ values, rows, probes }) => values === "score" && rows > 1 && !probes.every(hasIdentity)),
  ];
  for (const keyOf of [({ rows }: ScoreTable): string => String(rows), sidesOf, digestOf])
    alike = alike.filter(({ length }) => length > 1).flatMap((some) => [...groupInto(some, keyOf).values()]);
  for (const [first, copy] of alike)
    if (copy)
      throw new InputError(
        `${copy.name} has the same comparisons and scores as ${first!.name}, which would count twice.`,
      );
}
