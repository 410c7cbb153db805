import type { Attempt } from "@/lib/formats/attempt";
import { type Probe, probeKey, type Reference, referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { InputError } from "@/lib/formats/input-error";
import { type Expectation, findGaps, type Gap } from "@/lib/scores/coverage";
import { hasIdentity } from "@/lib/scores/score-index";
import { turn } from "@/lib/scores/selection";
import { rank } from "@/lib/stats/rank";
import type { Plan } from "../plan";
import { probeOfAttempt } from "./link-scores";
import { countedAttempts } from "./log-rates";
import type { ScoreReview } from "./review-scores";
import { isDecided } from "./transactions";

/** With more than this missing, nothing is worked out from them and no claim is supported. */
export const MOST_MISSING = 3_000_000;

export interface Completeness {
  /** The comparisons that lack a score. Mated ones are listed only where no log stands in for them. */
  gaps: Gap[];
  /** The list stops short. */
  tooMany: boolean;
  /** Everyone whose probes lack a non-mated score, listed or not. */
  subjects: string[];
}

export const isMatedGap = ({ probe, reference }: Gap): boolean => probe.subject === reference.subject;

interface Design {
  references: Reference[];
  ownReferences: Map<string, Reference[]>;
  all: Expectation[];
  isDue: (probe: Probe, reference: Reference) => boolean;
}

/** What should be compared with what. `attempts` are those of the log that need scores. */
function designOf(scores: ScoreReview, plan: Plan, attempts: Attempt[], withMated: boolean): Design {
  const { index, selection, log } = scores;
  const references: Reference[] = log
    ? [...log.instances.values()].filter(({ enrolled }) => enrolled)
    : index.instances.filter((instance) => instance.isReference && !selection.reference(instance));
  const ownReferences = groupInto(references, ({ subject }) => subject);
  const all = expectationsOf(scores, attempts.filter(isDecided));
  const isOwed = plan.oneWay ? oneDirection(scores, all, ownReferences) : () => true;
  const isDue = (probe: Probe, reference: Reference): boolean =>
    probe.subject === reference.subject
      ? withMated && probe.instance === reference.instance
      : isOwed(probe.subject, reference.subject);
  return { references, ownReferences, all, isDue };
}

/** Every comparison that a harness has still to run, with those that the check against the device's decisions needs. */
export function comparisonsToRun(scores: ScoreReview, plan: Plan): Iterable<Gap> {
  const { index, log } = scores;
  if (!index.identified) throw new InputError("The scores name no subjects, so nothing tells which are missing.");
  const { references, all, isDue } = designOf(
    scores,
    plan,
    log ? [...countedAttempts(log), ...log.impostors] : [],
    true,
  );
  return findGaps(index, all, references, turn(index, plan).sign, isDue);
}

export function checkCompleteness(scores: ScoreReview, plan: Plan): Completeness {
  const { index, summary, log } = scores;
  if (!index.identified || index.rows === 0) return { gaps: [], tooMany: false, subjects: [] };
  const { references, ownReferences, all, isDue } = designOf(scores, plan, log ? countedAttempts(log) : [], !log);

  // Most attempts are complete by their count alone, and then no row is read again.
  const hasEveryNonMated = ({ probe, codes, count }: Expectation): boolean =>
    count === 1 &&
    hasIdentity(probe) &&
    summary.nonMatedScores[codes[0]!] === references.length - (ownReferences.get(probe.subject)?.length ?? 0);
  const doubtful = all.filter(
    (each) => !hasEveryNonMated(each) || (!log && Number.isNaN(summary.matedScore[each.codes[0]!])),
  );

  const gaps: Gap[] = [];
  let missing = 0;
  for (const gap of findGaps(index, doubtful, references, turn(index, plan).sign, isDue)) {
    gaps.push(gap);
    if ((missing += gap.missing) > MOST_MISSING) break;
  }
  const tooMany = missing > MOST_MISSING;
  const lacking = tooMany ? doubtful.filter((each) => !hasEveryNonMated(each)) : gaps.filter((gap) => !isMatedGap(gap));
  return { gaps, tooMany, subjects: [...new Set(lacking.map(({ probe }) => probe.subject))] };
}

function expectationsOf({ index, summary, selection, log, link }: ScoreReview, decided: Attempt[]): Expectation[] {
  const counting = [...index.probes.keys()].filter((code) => !selection.probe(index.probes[code]!));
  if (!log)
    return counting.map((code) => ({
      probe: index.probes[code]!,
      codes: [code],
      count: hasIdentity(index.probes[code]!) ? 1 : null,
    }));

  if (!link.sharesIds && index.rows > 0) {
    const codesOf = groupInto(counting, (code) => referenceKey(index.probes[code]!));
    return [...groupInto(decided, referenceKey)].map(([key, attempts]) => ({
      probe: { ...probeOfAttempt(attempts[0]!), transaction: "" },
      codes: codesOf.get(key) ?? [],
      count: attempts.length,
    }));
  }
  const expectations = new Map(
    decided
      .map(probeOfAttempt)
      .map((probe): [string, Expectation] => [probeKey(probe), { probe, codes: [], count: 1 }]),
  );
  for (const code of counting) {
    const probe = index.probes[code]!;
    const key = probeKey(probe);
    if (expectations.has(key) || summary.nonMatedScores[code]! > 0)
      expectations.set(key, { probe, codes: [code], count: 1 });
  }
  return [...expectations.values()];
}

/** One direction of each pair of people is enough, but one that was begun must be finished, or its matches could be left out. */
function oneDirection(
  { index, summary }: ScoreReview,
  expectations: Expectation[],
  references: Map<string, unknown>,
): (probe: string, reference: string) => boolean {
  const codes = new Map(index.people.map((subject, code) => [subject, code]));
  const probing = new Set(expectations.map(({ probe }) => probe.subject));
  const begun = (probe: string, reference: string): boolean => {
    const others = summary.nonMated.people[codes.get(probe) ?? -1]?.others ?? [];
    const code = codes.get(reference) ?? -1;
    return others[rank(others, (other) => other < code)] === code;
  };
  return (probe, reference) =>
    begun(probe, reference) ||
    (!begun(reference, probe) && (probe < reference || !probing.has(reference) || !references.has(probe)));
}
