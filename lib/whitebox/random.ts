import { hash } from "node:crypto";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Uniform, uniformOf } from "@/lib/stats/random";

/**
 * A stream of its own for each path, so that a draw does not depend on which thread makes it, or after what.
 * The state is a hash because the generator is linear: states that differ simply give draws that do too.
 */
export function streamOf(seed: number, ...path: number[]): Uniform {
  const digest = hash("sha256", [seed, ...path].join("/"), "buffer");
  return uniformOf(xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset))));
}

export function between(low: number, high: number, uniform: Uniform): number {
  return low + (high - low) * uniform();
}

/** In place. */
export function shuffle<Item>(items: Item[], uniform: Uniform): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(uniform() * (last + 1));
    const item = items[last]!;
    items[last] = items[other]!;
    items[other] = item;
  }
  return items;
}
