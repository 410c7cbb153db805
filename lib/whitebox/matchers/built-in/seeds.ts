import { MAX_MINUTIAE } from "@/lib/whitebox/template";
import { linkPairings } from "./links";
import type { Print } from "./print";

const votes = new Float32Array(MAX_MINUTIAE ** 2);
const support = new Float32Array(MAX_MINUTIAE ** 2);

/** The places of the highest values above 0, highest first. */
function highest(values: Float32Array, length: number, wanted: number): number[] {
  const best: number[] = [];
  let floor = 0;
  for (let place = 0; place < length; place++) {
    const value = values[place]!;
    if (value <= floor) continue;
    let rank = Math.min(best.length, wanted - 1);
    for (; rank > 0 && values[best[rank - 1]!]! < value; rank--) best[rank] = best[rank - 1]!;
    best[rank] = place;
    if (best.length === wanted) floor = values[best[wanted - 1]!]!;
  }
  return best;
}

/** The pairings whose neighbourhoods agree best, numbered as in `Links`. */
export function findSeeds(a: Print, b: Print, neighbours: number, wanted: number): number[] {
  const { count, one, other, weight } = linkPairings(a, b, neighbours);
  const pairings = a.count * b.count;
  votes.fill(0, 0, pairings);
  support.fill(0, 0, pairings);
  for (let link = 0; link < count; link++) {
    votes[one[link]!]! += weight[link]!;
    votes[other[link]!]! += weight[link]!;
  }
  // Chance gives a wrong pairing a few votes, but seldom from pairings that have many themselves.
  for (let link = 0; link < count; link++) {
    support[one[link]!]! += weight[link]! * votes[other[link]!]!;
    support[other[link]!]! += weight[link]! * votes[one[link]!]!;
  }
  return highest(support, pairings, wanted);
}
