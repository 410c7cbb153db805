import { grow, partner } from "./grow";
import type { Print } from "./print";
import { findSeeds } from "./seeds";
const SKIP = 0;
export function compare(a: Print, b: Print): number {
  if (a.count > b.count) return compare(b, a);
  let best = -20;
  let first = true;
  for (const seed of findSeeds(a, b)) {
    const i = (seed / b.count) | 0,
      j = seed % b.count;
    if (SKIP && !first && partner[i] === j) continue;
    first = false;
    best = Math.max(best, grow(a, b, i, j));
  }
  return best + 20;
}
