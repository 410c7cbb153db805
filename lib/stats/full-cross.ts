import type { Kind } from "./bootstrap-groups";
import type { Dependence } from "./bound-rate";
import { independentNonMatedTrials } from "./independent-trials";
import { pairsAmong } from "./pairs";
import { sum } from "./rate";

/**
 * Everyone compared with everyone. A cell is one person's probes against another's references: cell c has the probes
 * of person c mod n, and the references of the person ⌊c/n⌋ + 1 places further round a circle. The first half of the
 * cells therefore holds each pair of people once, which is the one-way design.
 */
export interface FullCross {
  people: number;
  /** The subjects that one person counts as. */
  subjects: number;
  cellTrials: number;
  oneWay: boolean;
}

export function cellsOf({ people, oneWay }: FullCross): number {
  return pairsAmong(people) * (oneWay ? 1 : 2);
}

export function independentTrialsOf({ people, subjects }: FullCross): number {
  const each = Array<number>(people).fill(subjects);
  const peoplePairs = pairsAmong(people);
  return independentNonMatedTrials({
    peoplePairs,
    subjectPairs: peoplePairs * subjects ** 2,
    probeSubjects: each,
    referenceSubjects: each,
  });
}

/** What `boundFar` finds by visiting every pair, from the cells with errors alone. It needs three people or more. */
export function dependenceOf(cross: FullCross, errorsByCell: Map<number, number>): Dependence {
  const { people, cellTrials: trials } = cross;
  const cells = cellsOf(cross);
  const kinds = Array.from({ length: people }, (_, person): Kind[] => [
    { trials, errors: 0, count: Math.ceil((cells - person) / people) },
  ]);
  const byPerson = new Float64Array(people);
  const byPair = new Map<number, number>();
  for (const [cell, errors] of errorsByCell) {
    const probe = cell % people;
    const reference = (probe + Math.floor(cell / people) + 1) % people;
    const own = kinds[probe]!;
    own[0]!.count--;
    const alike = own.find((kind) => kind.errors === errors);
    if (alike) alike.count++;
    else own.push({ trials, errors, count: 1 });
    byPerson[probe]! += errors;
    byPerson[reference]! += errors;
    const pair = Math.min(probe, reference) * people + Math.max(probe, reference);
    byPair.set(pair, (byPair.get(pair) ?? 0) + errors);
  }

  const errors = sum([...errorsByCell.values()]);
  const perPair = errors / pairsAmong(people);
  const residuals = byPerson.map((own) => own - perPair * (people - 1));
  const pairSquares = sum([...byPair.values()].map((own) => own ** 2)) - errors * perPair;
  return {
    independentTrials: independentTrialsOf(cross),
    kinds: kinds.map((own) => own.filter(({ count }) => count > 0)),
    clustering: {
      variance: sum(residuals.map((residual) => residual ** 2)) - pairSquares,
      worstResidual: residuals.reduce((a, b) => Math.max(a, b)),
    },
  };
}
