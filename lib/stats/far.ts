import type { Kind } from "./bootstrap-groups";
import { boundRate, type Dependence, unboundedRate } from "./bound-rate";
import type { Clustering } from "./clopper-pearson";
import { type CrossComparison, independentNonMatedTrials } from "./independent-trials";
import { countUnorderedPairs, forEachMutualPair, type Met, type PairRow } from "./pairs";
import { rateOf, sum } from "./rate";
import type { BoundedRate, Method, Rate } from "./types";

export interface NonMatedCounts {
  /** A row for every person, whether or not they gave probes. */
  people: PairRow[];
  /** Which instances met, for a plan that counts by instance. */
  instances?: (Met & { person: number })[];
}

export function boundFar(counts: NonMatedCounts, method: Method): BoundedRate {
  const kinds = counts.people.filter((row) => row.others.length > 0).map(kindsOf);
  const total = (of: "errors" | "trials"): number => sum(kinds.flat().map((kind) => kind[of] * kind.count));
  const rate: Rate = rateOf(total("errors"), total("trials"));
  if (rate.rate === null) return unboundedRate(rate, method);
  return boundRate(rate, { kinds, ...nonMatedDependence(counts, rate.rate) }, method);
}

export function nonMatedDependence({ people, instances }: NonMatedCounts, rate: number): Omit<Dependence, "kinds"> {
  const subjects = instances ?? people.map(({ others }, person) => ({ others, person }));
  const sides = subjectsOnEachSide(subjects, people.length);
  const trialsWith = (pairsOf: (rows: Met[]) => number): number => {
    const peoplePairs = pairsOf(people);
    return independentNonMatedTrials({
      peoplePairs,
      subjectPairs: instances ? pairsOf(instances) : peoplePairs,
      ...sides,
    });
  };
  // A group's few probes set the figure even if every pair met both ways, and then the pairs need no counting.
  const least = trialsWith((rows) => sum(rows.map(({ others }) => others.length)) / 2);
  const independentTrials = least === trialsWith(() => Infinity) ? least : trialsWith(countUnorderedPairs);
  return { independentTrials, clustering: clusteringOf(people, rate) };
}

export function kindsOf({ trials, errors }: PairRow): Kind[] {
  const bySize = new Map<number, Kind[]>();
  let byErrors: Kind[] = [];
  for (let at = 0; at < trials.length; at++) {
    // Nearly every pair has the size of the one before it.
    if (at === 0 || trials[at] !== trials[at - 1]) bySize.set(trials[at]!, (byErrors = bySize.get(trials[at]!) ?? []));
    (byErrors[errors[at]!] ??= { trials: trials[at]!, errors: errors[at]!, count: 0 }).count++;
  }
  return [...bySize.values()].flatMap((kinds) => Object.values(kinds));
}

function subjectsOnEachSide(
  subjects: (Met & { person: number })[],
  people: number,
): Pick<CrossComparison, "probeSubjects" | "referenceSubjects"> {
  const isReference = new Uint8Array(subjects.length);
  for (const { others } of subjects) for (let at = 0; at < others.length; at++) isReference[others[at]!] = 1;
  const probeSubjects = Array<number>(people).fill(0);
  const referenceSubjects = Array<number>(people).fill(0);
  subjects.forEach(({ others, person }, subject) => {
    if (others.length > 0) probeSubjects[person]!++;
    if (isReference[subject]) referenceSubjects[person]!++;
  });
  return { probeSubjects, referenceSubjects };
}

/** Pairs that share a person are dependent, so the variance is Σ S_i² − Σ s_ij², with both directions pooled in s_ij. */
function clusteringOf(people: PairRow[], rate: number): Clustering {
  const residual = (row: PairRow, at: number): number => row.errors[at]! - rate * row.trials[at]!;
  const byPerson = new Float64Array(people.length);
  // A typed cell, because a captured variable would be boxed at each of millions of additions.
  const pairSquares = new Float64Array(1);
  people.forEach((row, person) => {
    for (let at = 0; at < row.others.length; at++) {
      const own = residual(row, at);
      byPerson[person]! += own;
      byPerson[row.others[at]!]! += own;
      pairSquares[0]! += own * own;
    }
  });
  forEachMutualPair(people, (row, at, otherRow, otherAt) => {
    pairSquares[0]! += 2 * residual(row, at) * residual(otherRow, otherAt);
  });
  return {
    variance: sum(byPerson.map((total) => total * total)) - pairSquares[0]!,
    worstResidual: byPerson.reduce((a, b) => Math.max(a, b)),
  };
}
