import type { Uniform } from "./random";
import { rank } from "./rank";

/** The chance of each count from `first` up. */
export interface Distribution {
  first: number;
  masses: Float64Array;
}

/** Tails end here, far below the 2^-32 that a uniform draw can tell from nothing. */
const NEGLIGIBLE = 1e-16;

/** The distribution of the sum of a draw from each. */
function convolve(a: Distribution, b: Distribution): Distribution {
  const [left, right] = [a.masses, b.masses];
  const masses = new Float64Array(left.length + right.length - 1);
  for (let i = 0; i < left.length; i++) {
    // A square has each product twice, apart from those on its diagonal.
    const mass = a === b ? 2 * left[i]! : left[i]!;
    if (a === b) masses[2 * i]! += left[i]! * left[i]!;
    for (let j = a === b ? i + 1 : 0; j < right.length; j++) masses[i + j]! += mass * right[j]!;
  }
  let [from, to] = [0, masses.length];
  while (masses[from]! < NEGLIGIBLE) from++;
  while (masses[to - 1]! < NEGLIGIBLE) to--;
  return { first: a.first + b.first + from, masses: masses.subarray(from, to) };
}

/** The distribution of the sum of one or more draws. */
export function sumOf(draws: number, each: Distribution): Distribution {
  if (draws === 1) return each;
  const half = sumOf(Math.floor(draws / 2), each);
  return draws % 2 ? convolve(each, convolve(half, half)) : convolve(half, half);
}

/** The distribution of a draw from one of the parts, chosen in proportion to its weight. */
export function mixtureOf(parts: (Distribution & { weight: number })[]): Distribution {
  const first = parts.reduce((least, part) => Math.min(least, part.first), Infinity);
  const end = parts.reduce((most, part) => Math.max(most, part.first + part.masses.length), 0);
  const total = parts.reduce((weights, { weight }) => weights + weight, 0);
  const masses = new Float64Array(end - first);
  for (const { first: own, masses: part, weight } of parts)
    for (let at = 0; at < part.length; at++) masses[own - first + at]! += (part[at]! * weight) / total;
  return { first, masses };
}

/** Doubling a wider table costs more than the draws that it saves. */
const WIDEST_DOUBLED = 2048;

/** Draws the sum of any number of draws, usually about `usual`, from tables for 1, 2, 4, … of them. */
export function sumDrawer(each: Distribution, usual: number): (uniform: Uniform, draws: number) => number {
  const doublings = [each];
  for (let last = each; 2 ** doublings.length <= usual && last.masses.length <= WIDEST_DOUBLED;)
    doublings.push((last = convolve(last, last)));
  const tables = doublings.map(({ first, masses }) => {
    let below = 0;
    return { first, cumulative: masses.map((mass) => (below += mass)) };
  });
  return (uniform, draws) => {
    let total = 0;
    for (let level = tables.length - 1; draws > 0; level--) {
      const { first, cumulative } = tables[level]!;
      for (; draws >= 1 << level; draws -= 1 << level) {
        const point = uniform() * cumulative[cumulative.length - 1]!;
        total += first + rank(cumulative, (below) => below < point);
      }
    }
    return total;
  };
}
