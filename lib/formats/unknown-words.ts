import { cleanCell, type Row } from "./delimited";
import type { Unmapped } from "./input-error";
import { MOST_LISTED, WordFault } from "./problems";

/** What it takes to say which of our columns an unknown word is in. */
export interface WordColumns {
  positions: Partial<Record<string, number>>;
  unmapped: () => Unmapped;
}

/** Gathers the values that keyword columns do not take, so that the user can map them all at once. */
export class UnknownWords {
  private readonly found = new Map<string, Set<string>>();

  constructor(private readonly columns: WordColumns | undefined) {}

  /** A reader stops at a row's first fault, so it is given the row again with that word mended. */
  gather(first: unknown, { cells, line }: Row, read: (row: Row) => void): void {
    const mended = new Set<number>();
    for (let fault = first; fault instanceof WordFault && !mended.has(fault.column);) {
      const { column, allowed } = fault;
      const [target] = Object.entries(this.columns?.positions ?? {}).find(([, at]) => at === column) ?? [];
      if (!target) return;
      const words = this.found.get(target) ?? this.found.set(target, new Set()).get(target)!;
      if (words.size < MOST_LISTED) words.add(cleanCell(cells[column]));
      mended.add(column);
      cells = cells.with(column, allowed[0]!);
      try {
        return read({ cells, line });
      } catch (next) {
        fault = next;
      }
    }
  }

  unmapped(): Unmapped | undefined {
    if (this.found.size === 0) return undefined;
    const unknownValues = Object.fromEntries([...this.found].map(([target, words]) => [target, [...words]]));
    return { ...this.columns!.unmapped(), unknownValues };
  }
}
