import { clamp, range } from "es-toolkit";

/** Some of the pairs of a set, over few enough of its members to hand to a matcher at once. */
export interface Tile {
  /** Places in the set. */
  members: number[];
  /** Places in `members`, reference by reference. */
  pairs: [number, number][];
}

/** Every unordered pair of `count` things once, with the earlier of the two as the reference. */
export function* allPairs(count: number): Generator<Tile> {
  // Large enough to pay for starting a program, and small enough for a small set to keep several cores busy.
  const side = clamp(Math.ceil(count / 6), 40, 128);
  const block = (from: number): number[] => range(from, Math.min(count, from + side));
  for (let row = 0; row < count; row += side) {
    for (let column = row; column < count; column += side) {
      const references = block(row);
      const members = column === row ? references : [...references, ...block(column)];
      const pairs = references.flatMap((_, reference) =>
        range(column === row ? reference + 1 : references.length, members.length).map((probe): [number, number] => [
          reference,
          probe,
        ]),
      );
      if (pairs.length > 0) yield { members, pairs };
    }
  }
}
