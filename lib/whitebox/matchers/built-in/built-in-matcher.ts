import { setImmediate } from "node:timers/promises";
import type { Batch, Matcher, MatcherLabel } from "@/lib/whitebox/matchers/matcher";
import { compare } from "./compare";
import { preparePrint, type Print } from "./print";

export const BUILT_IN: MatcherLabel = {
  id: "built-in",
  name: "Built-in matcher",
  notes: ["Upperbound's own minutiae matcher. It uses position, direction and type, and ignores quality."],
};

/** How long a batch holds the thread before it lets a cancellation in. */
const SLICE_MS = 50;

async function score({ templates, pairs }: Batch, signal?: AbortSignal): Promise<Float64Array> {
  const usesLeft = new Uint32Array(templates.length);
  for (const [reference, probe] of pairs) {
    usesLeft[reference]!++;
    usesLeft[probe]!++;
  }
  // A print is kept only from its first use to its last.
  const prints = new Array<Print | undefined>(templates.length).fill(undefined);
  const take = (at: number): Print => {
    const print = prints[at] ?? preparePrint(templates[at]!);
    prints[at] = --usesLeft[at]! > 0 ? print : undefined;
    return print;
  };

  const scores = new Float64Array(pairs.length);
  let done = 0;
  while (done < pairs.length) {
    await setImmediate();
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; done < pairs.length && performance.now() < end; done++) {
      const [reference, probe] = pairs[done]!;
      scores[done] = compare(take(reference), take(probe));
    }
  }
  return scores;
}

export const builtInMatcher: Matcher = { score };
