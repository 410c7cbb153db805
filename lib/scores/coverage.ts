import { type Probe, type Reference, referenceKey } from "@/lib/formats/comparison";
import { rowsByProbe } from "./rows-by-probe";
import { hasIdentity, type ScoreIndex } from "./score-index";
import { isFailed } from "./selection";

/** Scores that should exist: `count` against each reference, among the rows of these probe codes. */
export interface Expectation {
  probe: Probe;
  codes: number[];
  /** Null where only the rows can tell: as many as the best-covered reference has. */
  count: number | null;
}

export interface Gap {
  probe: Probe;
  reference: Reference;
  missing: number;
}

/**
 * Each reference against which an expectation lacks scores, where `isDue` says that it should have them. A failed
 * comparison is missing too, except a mated one, which already counts as a rejection.
 */
export function* findGaps(
  index: ScoreIndex,
  expectations: Expectation[],
  references: Reference[],
  sign: number,
  isDue: (probe: Probe, reference: Reference) => boolean,
): Iterable<Gap> {
  const codeOf = new Map(index.instances.map((instance, code) => [referenceKey(instance), code]));
  // A reference that no row names takes the spare place at the end, which stays 0.
  const referenceCodes = references.map((reference) => codeOf.get(referenceKey(reference)) ?? index.instances.length);
  const rows = new Int32Array(index.instances.length + 1);
  const scored = new Int32Array(rows.length);
  const lastProbe = new Int32Array(rows.length).fill(-1);

  function* gapsOf({ probe, count }: Expectation): Iterable<Gap> {
    const expected = count ?? rows.reduce((a, b) => Math.max(a, b));
    for (let at = 0; at < references.length; at++) {
      const missing = expected - scored[referenceCodes[at]!]!;
      if (missing > 0 && isDue(probe, references[at]!)) yield { probe, reference: references[at]!, missing };
    }
    rows.fill(0);
    scored.fill(0);
  }

  for (const expectation of expectations) if (expectation.codes.length === 0) yield* gapsOf(expectation);
  const byCode = new Map(expectations.flatMap((expectation) => expectation.codes.map((code) => [code, expectation])));
  if (byCode.size === 0) return;
  for (const { probe: code, from, to, scores, words } of rowsByProbe(index)) {
    const expectation = byCode.get(code);
    if (!expectation) continue;
    const probe = index.probes[code]!;
    const canRepeat = hasIdentity(probe);
    for (let row = from; row < to; row++) {
      const reference = words[4 * row + 2]!;
      if (canRepeat && lastProbe[reference] === code) continue;
      lastProbe[reference] = code;
      rows[reference]!++;
      if (reference === probe.instanceCode || !isFailed(sign * scores[2 * row]!)) scored[reference]!++;
    }
    if (code === expectation.codes.at(-1)) yield* gapsOf(expectation);
  }
}
