import { Repeats } from "./repeats";
import { rowsByProbe } from "./rows-by-probe";
import { hasIdentity, indexTables } from "./score-index";
import type { ScoreTable } from "./table";

/** Refuses tables that cannot be used together, as evaluating them would. */
export function checkTables(tables: ScoreTable[]): void {
  const index = indexTables(tables);
  const repeats = new Repeats(index);
  for (const rows of rowsByProbe(index)) {
    if (!hasIdentity(index.probes[rows.probe]!)) continue;
    for (let row = rows.from; row < rows.to; row++) repeats.isRepeat(rows, row, rows.words[4 * row + 2]!);
  }
  repeats.throwIfConflicting();
}
