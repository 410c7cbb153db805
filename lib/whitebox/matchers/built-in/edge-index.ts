import { DEGREE } from "./angles";
import { EDGE, FROM_ANGLE, LENGTH, MAX_EDGES, MAX_REACH, TO_ANGLE } from "./edges";

/** How far two views of one edge may differ: about a ridge's spacing, and twice an extractor's error in direction. */
export const LENGTH_TOLERANCE = 10;
export const ANGLE_TOLERANCE = Math.round(20 * DEGREE);

/** Each of an edge's three measures falls into one of 32 bins: of 4 px up to 128, or of 11¼°. */
const BINS = 32;
const lengthBin = (length: number): number => (length >> 2) & (BINS - 1);
const angleBin = (angle: number): number => (angle >> 11) & (BINS - 1);

/**
 * Finds the edges that resemble a given one, 32 at a time. Each bin of each measure has a set of bits, one for each
 * edge that is within tolerance of the bin, so the edges in all three sets are the answer.
 */
export class EdgeIndex {
  /** The row of the edge that each bit stands for. */
  readonly rowOfBit = new Int32Array(MAX_EDGES);
  readonly sets = new Int32Array((3 * BINS * MAX_EDGES) / 32);
  /** The length of one set. */
  words = 0;

  /** Forgets what it held. */
  load(rows: Int16Array, longest: number): void {
    const { sets, rowOfBit } = this;
    let count = 0;
    for (let row = 0; row < rows.length; row += EDGE) {
      rowOfBit[count] = row;
      count += +(rows[row + LENGTH]! <= longest);
    }
    const words = (this.words = (count + 31) >> 5);
    sets.fill(0, 0, 3 * BINS * words);
    for (let bit = 0; bit < count; bit++) {
      const row = rowOfBit[bit]!;
      const length = rows[row + LENGTH]!;
      const from = rows[row + FROM_ANGLE]!;
      const to = rows[row + TO_ANGLE]!;
      const shortest = Math.max(length - LENGTH_TOLERANCE, 0);
      this.markEnds(0, bit, lengthBin(shortest), lengthBin(Math.min(length + LENGTH_TOLERANCE, MAX_REACH)));
      this.markEnds(BINS, bit, angleBin(from - ANGLE_TOLERANCE), angleBin(from + ANGLE_TOLERANCE));
      this.markEnds(2 * BINS, bit, angleBin(to - ANGLE_TOLERANCE), angleBin(to + ANGLE_TOLERANCE));
    }
    // Carrying each bit on to the next bin fills in the runs between their ends.
    for (let base = 0; base < 3 * BINS; base += BINS) {
      for (let at = (base + 1) * words; at < (base + BINS) * words; at++) sets[at]! ^= sets[at - words]!;
    }
  }

  /** Flips the bit where its run of bins starts, and just after it ends. A run of angles may wrap round. */
  private markEnds(base: number, bit: number, first: number, last: number): void {
    const { sets, words } = this;
    const word = bit >> 5;
    const mask = 1 << (bit & 31);
    sets[(base + first) * words + word]! ^= mask;
    if (last < BINS - 1) sets[(base + last + 1) * words + word]! ^= mask;
    if (last < first) sets[base * words + word]! ^= mask;
  }

  /** Writes the rows of the edges alike into `found`, and says how many there are. */
  find(length: number, from: number, to: number, found: Int32Array): number {
    const { sets, words, rowOfBit } = this;
    const byLength = lengthBin(length) * words;
    const byFrom = (BINS + angleBin(from)) * words;
    const byTo = (2 * BINS + angleBin(to)) * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let bits = sets[byLength + word]! & sets[byFrom + word]! & sets[byTo + word]!;
      // Most words hold one edge or none, which this settles without a branch.
      do {
        found[count] = rowOfBit[word * 32 + (~Math.clz32(bits & -bits) & 31)]!;
        count += +(bits !== 0);
        bits &= bits - 1;
      } while (bits !== 0);
    }
    return count;
  }
}
