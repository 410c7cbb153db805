import { wrap } from "./angles";
import { ANGLE_TOLERANCE, EdgeIndex, LENGTH_TOLERANCE } from "./edge-index";
import { EDGE, edgesOf, FROM, FROM_ANGLE, LENGTH, MAX_EDGES, TO, TO_ANGLE } from "./edges";
import type { Print } from "./print";

/**
 * Two edges that look alike link two pairings, one at each end: if either is right, the other probably is.
 * A pairing of minutia i of print a with j of b is the number i × b.count + j.
 */
export interface Links {
  count: number;
  one: Uint16Array;
  other: Uint16Array;
  /** Up to 1, for edges that are the same. */
  weight: Float32Array;
}

/** Several times what two prints of 255 minutiae give. Only a lattice or a heap of points reaches it. */
const MAX_LINKS = 2 ** 18;

const links: Links = {
  count: 0,
  one: new Uint16Array(MAX_LINKS),
  other: new Uint16Array(MAX_LINKS),
  weight: new Float32Array(MAX_LINKS),
};
const index = new EdgeIndex();
const alike = new Int32Array(MAX_EDGES);

/** The answer is overwritten by the next call. */
export function linkPairings(a: Print, b: Print, neighbours: number): Links {
  const { rows: ofA } = edgesOf(a, neighbours);
  const { rows: ofB, reach } = edgesOf(b, neighbours);
  index.load(ofA, reach + LENGTH_TOLERANCE);
  const { one, other, weight } = links;
  const perLength = 1 / LENGTH_TOLERANCE;
  const perAngle = 1 / ANGLE_TOLERANCE;
  let count = 0;
  for (let rowB = 0; rowB < ofB.length && count + 2 * MAX_EDGES < MAX_LINKS; rowB += EDGE) {
    const length = ofB[rowB + LENGTH]!;
    // The other print may list the same edge from its other end.
    for (let reversed = 0; reversed < 2; reversed++) {
      const from = ofB[rowB + FROM_ANGLE + reversed]!;
      const to = ofB[rowB + TO_ANGLE - reversed]!;
      for (let at = index.find(length, from, to, alike) - 1; at >= 0; at--) {
        const rowA = alike[at]!;
        const stretch = (ofA[rowA + LENGTH]! - length) * perLength;
        const fromError = wrap(ofA[rowA + FROM_ANGLE]! - from) * perAngle;
        const toError = wrap(ofA[rowA + TO_ANGLE]! - to) * perAngle;
        const likeness = 1 - (stretch * stretch + fromError * fromError + toError * toError) / 2;
        one[count] = ofA[rowA + FROM]! * b.count + ofB[rowB + FROM + reversed]!;
        other[count] = ofA[rowA + TO]! * b.count + ofB[rowB + TO - reversed]!;
        weight[count] = likeness * likeness;
        count += +(likeness > 0);
      }
    }
  }
  links.count = count;
  return links;
}
