import { DEGREE, wrap } from "./angles";
import { EDGE, FROM, FROM_ANGLE, LENGTH, MAX_EDGES, TO, TO_ANGLE } from "./edges";
import type { Print } from "./print";

const LT = 14;
const AT = (25 * DEGREE) | 0;
const ROUNDS = 2;
const SEEDS = 6;
const BINS = 32;
const MAX_LINKS = 1 << 16;
const index = new Int32Array(3 * BINS * (MAX_EDGES / 16));
const linkA = new Uint16Array(MAX_LINKS),
  linkB = new Uint16Array(MAX_LINKS),
  linkW = new Float32Array(MAX_LINKS);
const s0 = new Float32Array(65536),
  s1 = new Float32Array(65536);
const angleBin = (a: number): number => (a >> 11) & 31;

function mark(row: number, words: number, word: number, bit: number, first: number, last: number): void {
  index[(row + first) * words + word]! ^= bit;
  if (last < 31) index[(row + last + 1) * words + word]! ^= bit;
  if (last < first) index[row * words + word]! ^= bit;
}

export function findSeeds(a: Print, b: Print): number[] {
  const ea = a.edges,
    eb = b.edges,
    m = b.count;
  const count = ea.length / EDGE;
  const words = (count + 31) >> 5;
  index.fill(0, 0, 3 * BINS * words);
  for (let at = 0; at < count; at++) {
    const e = at * EDGE,
      word = at >> 5,
      bit = 1 << (at & 31);
    const l = ea[e + LENGTH]!,
      f = ea[e + FROM_ANGLE]!,
      t = ea[e + TO_ANGLE]!;
    mark(0, words, word, bit, Math.max(0, l - LT) >> 2, Math.min(31, (l + LT) >> 2));
    mark(32, words, word, bit, angleBin(f - AT), angleBin(f + AT));
    mark(64, words, word, bit, angleBin(t - AT), angleBin(t + AT));
  }
  for (let row = 0; row < 96; row += 32)
    for (let at = (row + 1) * words; at < (row + 32) * words; at++) index[at]! ^= index[at - words]!;
  let links = 0;
  for (let e = 0; e < eb.length && links + 2 * count < MAX_LINKS; e += EDGE) {
    const l = eb[e + LENGTH]!,
      rl = (l >> 2) * words;
    for (let side = 0; side < 2; side++) {
      const f = eb[e + FROM_ANGLE + side]!,
        t = eb[e + TO_ANGLE - side]!;
      const rf = (32 + angleBin(f)) * words,
        rt = (64 + angleBin(t)) * words;
      for (let word = 0; word < words; word++) {
        let bits = index[rl + word]! & index[rf + word]! & index[rt + word]!;
        while (bits !== 0) {
          const o = (word * 32 + 31 - Math.clz32(bits & -bits)) * EDGE;
          bits &= bits - 1;
          const dl = (ea[o + LENGTH]! - l) * (1 / LT),
            df = wrap(ea[o + FROM_ANGLE]! - f) * (1 / AT),
            dt = wrap(ea[o + TO_ANGLE]! - t) * (1 / AT);
          const w = 1 - 0.5 * (dl * dl + df * df + dt * dt);
          linkA[links] = ea[o + FROM]! * m + eb[e + FROM + side]!;
          linkB[links] = ea[o + TO]! * m + eb[e + TO - side]!;
          linkW[links] = w * w;
          links += +(w > 0);
        }
      }
    }
  }
  const size = a.count * m;
  let s = s0,
    n = s1;
  s.fill(1, 0, size);
  for (let round = 0; round < ROUNDS; round++) {
    n.fill(0, 0, size);
    for (let at = 0; at < links; at++) {
      const p = linkA[at]!,
        q = linkB[at]!,
        w = linkW[at]!;
      n[p]! += w * s[q]!;
      n[q]! += w * s[p]!;
    }
    const swap = s;
    s = n;
    n = swap;
  }
  const best: number[] = [];
  let floor = 0;
  for (let p = 0; p < size; p++) {
    const v = s[p]!;
    if (v <= floor) continue;
    let at = Math.min(best.length, SEEDS - 1);
    for (; at > 0 && s[best[at - 1]!]! < v; at--) best[at] = best[at - 1]!;
    best[at] = p;
    if (best.length === SEEDS) floor = s[best[SEEDS - 1]!]!;
  }
  return best;
}
