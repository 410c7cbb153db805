import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws from the open interval (0, 1). */
export type Uniform = () => number;

export function uniformOf(generator: { next(): number }): Uniform {
  return () => ((generator.next() >>> 0) + 0.5) / 2 ** 32;
}

export function seededUniform(seed: number): Uniform {
  const generator = xoroshiro128plus(seed);
  // Close seeds start in close states; the jump spreads them apart.
  generator.jump();
  return uniformOf(generator);
}
