import { compareText } from "@/lib/formats/comparison";
import { byPerson, totalOf } from "./group-rate";
import type { AllTrials, Tally, Trials } from "./trials";
import type { Culprit, Culprits } from "./types";

const LISTED = 10;

function worstOf<Each extends Culprit>(all: Each[]): Each[] {
  return all
    .filter(({ subject, errors }) => subject !== "" && errors > 0)
    .sort((a, b) => b.errors - a.errors || compareText(a.subject, b.subject))
    .slice(0, LISTED);
}

function worstPeople(all: Trials[]): Culprit[] {
  return worstOf(
    byPerson(all).map((own) => {
      const { errors, trials } = totalOf(own);
      return { subject: own[0]!.subject, errors, trials };
    }),
  );
}

function worstReferences({ index: { people }, summary }: Tally): Pick<Culprits, "references" | "pairs"> {
  const [errorsOf, trialsOf] = [new Float64Array(people.length), new Float64Array(people.length)];
  let pairs: Culprits["pairs"] = [];
  summary.nonMated.people.forEach(({ others, errors, trials }, person) => {
    for (let at = 0; at < others.length; at++) {
      const other = others[at]!;
      trialsOf[other]! += trials[at]!;
      if (errors[at] === 0) continue;
      errorsOf[other]! += errors[at]!;
      if (errors[at]! <= (pairs[LISTED - 1]?.errors ?? 0)) continue;
      const pair = { subject: people[person]!, reference: people[other]!, errors: errors[at]!, trials: trials[at]! };
      pairs = worstOf([...pairs, pair]);
    }
  });
  const references = people.map((subject, at) => ({ subject, errors: errorsOf[at]!, trials: trialsOf[at]! }));
  return { references: worstOf(references), pairs };
}

export function mostErrorsOf({ frr, far, tally }: AllTrials, namesReferences: boolean): Culprits {
  return {
    rejected: worstPeople(frr),
    probes: worstPeople(far),
    ...(namesReferences ? worstReferences(tally) : { references: [], pairs: [] }),
  };
}
