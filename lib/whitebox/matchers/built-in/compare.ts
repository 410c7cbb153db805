import { growFromSeed } from "./grow";
import type { Print } from "./print";
import { findSeeds } from "./seeds";

/** A glance at small neighbourhoods settles most mated pairs. The rest get a search of wide ones. */
const SEARCHES = [
  { neighbours: 4, seeds: 1 },
  { neighbours: 18, seeds: 3 },
];

/** About twice what different fingers reach. More seeds would only find the same alignment again. */
const BEYOND_DOUBT = 40;

/** Below 0 when a is the one to walk through: the smaller, and never decided by which was given first. */
function precedence(a: Print, b: Print): number {
  if (a.count !== b.count) return a.count - b.count;
  return a.density - b.density || (a.angle.map((angle, at) => angle - b.angle[at]!).find(Boolean) ?? 0);
}

/** The evidence for one finger under the best alignment found, or 0 if there is none. */
export function compare(a: Print, b: Print): number {
  if (precedence(a, b) > 0) return compare(b, a);
  const tried: number[] = [];
  let best = 0;
  for (const { neighbours, seeds } of SEARCHES) {
    for (const seed of findSeeds(a, b, neighbours, seeds)) {
      if (tried.includes(seed)) continue;
      tried.push(seed);
      best = Math.max(best, growFromSeed(a, b, Math.floor(seed / b.count), seed % b.count));
      if (best > BEYOND_DOUBT) return best;
    }
  }
  return best;
}
