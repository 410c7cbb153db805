import { range, sumBy } from "es-toolkit";
import type { Prints } from "@/lib/whitebox/prints/prints";
import type { AccuracySize } from "./design";

/** Both from 0. */
export interface Sample {
  finger: number;
  impression: number;
}

export interface Capacity {
  templates: number;
  /** Those with two impressions or more. */
  pairedFingers: number;
  genuine: number;
  impostor: number;
}

/** A synthetic finger has two, and need not be made to learn that. */
export function impressionCounts(prints: Prints): number[] {
  return range(prints.fingers).map((finger) => (prints.synthetic ? 2 : prints.impressionsOf(finger).length));
}

/** Every finger's first impression, then every finger's second, so that a part of the list spans most fingers. */
export function samplesOf(counts: number[]): Sample[] {
  return counts
    .flatMap((count, finger) => range(count).map((impression) => ({ finger, impression })))
    .sort((one, other) => one.impression - other.impression);
}

// Impressions 1, 3, 5… are references and 2, 4, 6… probes, so no two templates can meet again the other way round.
const referencesIn = (count: number): number => Math.ceil(count / 2);
const probesIn = (count: number): number => Math.floor(count / 2);

export function capacityOf(counts: number[]): Capacity {
  const genuine = sumBy(counts, (count) => referencesIn(count) * probesIn(count));
  return {
    templates: sumBy(counts, (count) => count),
    pairedFingers: counts.filter((count) => count > 1).length,
    genuine,
    impostor: sumBy(counts, referencesIn) * sumBy(counts, probesIn) - genuine,
  };
}

/** The fewest leading fingers that give each genuine pair a finger of its own, and enough impostor pairs. Else all. */
function leadingFingers(counts: number[], { genuine, impostor }: AccuracySize): number[] {
  let [references, probes, mated, paired] = [0, 0, 0, 0];
  const last = counts.findIndex((count) => {
    references += referencesIn(count);
    probes += probesIn(count);
    mated += referencesIn(count) * probesIn(count);
    paired += count > 1 ? 1 : 0;
    return paired >= genuine && references * probes - mated >= impostor;
  });
  return last < 0 ? counts : counts.slice(0, last + 1);
}

/** Reference, then probe. Each list is in the order of its probes, so that a stretch of it needs few templates. */
export type AccuracyPairs = Record<"genuine" | "impostor", (from: number, to: number) => [Sample, Sample][]>;

/** The same pairs serve every level. No pair comes twice, and all probes meet about as many other fingers. */
export function accuracyPairs(prints: Prints, size: AccuracySize): AccuracyPairs {
  const counts = leadingFingers(impressionCounts(prints), size);
  const samples = samplesOf(counts);
  const references = samples.filter(({ impression }) => impression % 2 === 0);
  const probes = samples.filter(({ impression }) => impression % 2 === 1);
  const ownReferences = counts.map((): number[] => []);
  references.forEach(({ finger }, at) => ownReferences[finger]!.push(at));

  function inTurns(wanted: number, partner: (probe: number, turn: number) => number | null): AccuracyPairs["genuine"] {
    const codes = new Float64Array(wanted);
    let found = 0;
    for (let turn = 0; found < wanted; turn++) {
      if (turn === references.length) throw new Error("The design was not fitted to these prints");
      for (let probe = 0; probe < probes.length && found < wanted; probe++) {
        const reference = partner(probe, turn);
        if (reference !== null) codes[found++] = probe * references.length + reference;
      }
    }
    codes.sort();
    return (from, to) =>
      Array.from(codes.subarray(from, to), (code) => [
        references[code % references.length]!,
        probes[Math.floor(code / references.length)]!,
      ]);
  }

  return {
    genuine: inTurns(size.genuine, (probe, turn) => {
      const { finger, impression } = probes[probe]!;
      const own = ownReferences[finger]!;
      return turn < own.length ? own[(probesIn(impression) + turn) % own.length]! : null;
    }),
    impostor: inTurns(size.impostor, (probe, turn) => {
      const reference = (Math.floor((probe * references.length) / probes.length) + turn) % references.length;
      return references[reference]!.finger === probes[probe]!.finger ? null : reference;
    }),
  };
}
