import { sum } from "./rate";

/** A person's fingers or eyes fail together, so however many they give, they are worth two subjects at most. */
export const SUBJECTS_PER_PERSON = 2;

/** Who took part in the non-mated trials. Pairs are distinct and unordered. */
export interface CrossComparison {
  subjectPairs: number;
  peoplePairs: number;
  /** For each person, how many of their subjects gave probes, and how many gave references. */
  probeSubjects: number[];
  referenceSubjects: number[];
}

/** n(n − 1)/2 for a full cross-comparison (5.2.2.1). A few probes against a large gallery are worth only the few. */
export function independentNonMatedTrials(design: CrossComparison): number {
  const worth = (subjects: number[]): number => sum(subjects.map((count) => Math.min(count, SUBJECTS_PER_PERSON)));
  const fewer = Math.min(worth(design.probeSubjects), worth(design.referenceSubjects));
  return Math.min(design.subjectPairs, SUBJECTS_PER_PERSON ** 2 * design.peoplePairs, (fewer * (fewer + 1)) / 2);
}

/** What one person adds to FRR's independent trials, from the mated transactions of each of their subjects. */
export function independentMatedTrials(transactionsBySubject: number[], cap: number): number {
  return Math.min(SUBJECTS_PER_PERSON * cap, sum(transactionsBySubject.map((count) => Math.min(count, cap))));
}
