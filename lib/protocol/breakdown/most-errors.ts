import { compareText } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { sum } from "@/lib/stats/rate";
import { byPerson, totalOf } from "./group-rate";
import type { AllTrials, Trials } from "./trials";
import type { Culprit, Culprits } from "./types";

const LISTED = 10;

function worstOf<Each extends Culprit>(all: Each[]): Each[] {
  return all
    .filter(({ subject, errors }) => subject !== "" && errors > 0)
    .sort((a, b) => b.errors - a.errors || compareText(a.subject, b.subject))
    .slice(0, LISTED);
}

function worstPeople(all: Trials[]): Culprit[] {
  const erring = new Set(all.filter(({ errors }) => errors > 0).map(({ subject }) => subject));
  return worstOf(
    byPerson(all.filter(({ subject }) => erring.has(subject))).map((own) => {
      const { errors, trials } = totalOf(own);
      return { subject: own[0]!.subject, errors, trials };
    }),
  );
}

/** It starts from the false accepts, which are few, and looks up the trials only for those that it lists. */
function worstReferences({ far, tally: { index, summary } }: AllTrials): Pick<Culprits, "references" | "pairs"> {
  const { people, instances } = index;
  const rows = summary.nonMated.people;
  const trialsOf = (person: number, other: number): number =>
    rows[person]!.trials[rows[person]!.others.indexOf(other)] ?? 0;
  const errorsOf = new Float64Array(people.length);
  let pairs: Culprits["pairs"] = [];
  for (const own of byPerson(far.filter(({ errors }) => errors > 0))) {
    const { subject, person } = instances[own[0]!.instanceCode]!;
    const others = own.flatMap(({ accepted }) => accepted.map((reference) => instances[reference]!.person));
    for (const [other, { length: errors }] of groupInto(
      others.sort((a, b) => a - b),
      (each) => each,
    )) {
      errorsOf[other]! += errors;
      if (errors <= (pairs[LISTED - 1]?.errors ?? 0)) continue;
      pairs = worstOf([...pairs, { subject, reference: people[other]!, errors, trials: trialsOf(person, other) }]);
    }
  }
  const references = worstOf(
    people.map((subject, other) => ({ subject, errors: errorsOf[other]!, trials: 0, other })),
  ).map(({ other, ...each }) => ({ ...each, trials: sum(rows.map((_, person) => trialsOf(person, other))) }));
  return { references, pairs };
}

export function mostErrorsOf(all: AllTrials, namesReferences: boolean): Culprits {
  return {
    rejected: worstPeople(all.frr),
    probes: worstPeople(all.far),
    ...(namesReferences ? worstReferences(all) : { references: [], pairs: [] }),
  };
}
