import { rowsByProbe } from "./rows-by-probe";
import type { IndexedInstance, ScoreIndex } from "./score-index";
import type { Turned } from "./selection";

/** The references that each of these probes matches. */
export function matchesOf(
  index: ScoreIndex,
  probes: number[],
  { sign, threshold }: Turned,
): Map<number, IndexedInstance[]> {
  const matches = new Map(probes.map((probe): [number, IndexedInstance[]] => [probe, []]));
  if (probes.length === 0) return matches;
  for (const { probe, from, to, scores, words } of rowsByProbe(index)) {
    const found = matches.get(probe);
    for (let row = from; found && row < to; row++) {
      if (sign * scores[2 * row]! >= threshold) found.push(index.instances[words[4 * row + 2]!]!);
    }
  }
  return matches;
}
