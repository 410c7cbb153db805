/** For each probe side, the reference sides that it met, in rising order. Both sides share one numbering. */
export interface Met {
  others: Int32Array;
}

/** One probe person's non-mated transactions, by reference person. */
export interface PairRow extends Met {
  /** Fractions, where the row is a group's share of the person's transactions. */
  trials: Int32Array | Float64Array;
  errors: Int32Array;
}

export const NO_PAIRS: PairRow = { others: new Int32Array(), trials: new Int32Array(), errors: new Int32Array() };

export const pairsAmong = (count: number): number => (count * (count - 1)) / 2;

/** Visits each pair that met in both directions, once, with its position in each of the two rows. */
export function forEachMutualPair<Row extends Met>(
  rows: Row[],
  visit: (row: Row, at: number, otherRow: Row, otherAt: number) => void,
): void {
  // Rows are sorted, so the search for each mirror entry only ever moves forward.
  const cursors = new Int32Array(rows.length);
  rows.forEach((row, own) => {
    for (let at = 0; at < row.others.length; at++) {
      const other = row.others[at]!;
      if (other <= own) continue;
      const otherRow = rows[other]!;
      let cursor = cursors[other]!;
      while (cursor < otherRow.others.length && otherRow.others[cursor]! < own) cursor++;
      cursors[other] = cursor;
      if (otherRow.others[cursor] === own) visit(row, at, otherRow, cursor);
    }
  });
}

export function countUnorderedPairs(rows: Met[]): number {
  let pairs = rows.reduce((total, row) => total + row.others.length, 0);
  forEachMutualPair(rows, () => pairs--);
  return pairs;
}
