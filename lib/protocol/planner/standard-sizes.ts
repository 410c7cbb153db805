import { byBothRules, type CrewSize, farCrewSize, frrCrewSize } from "@/lib/stats/crew-size";
import type { RateName } from "@/lib/stats/types";
import { leastComparisons } from "../least-comparisons";
import type { Plan } from "../plan";
import type { Design } from "./design";
import { farExperiment } from "./experiments";
import { leastPeople } from "./least-people";

export interface StandardSize {
  rule: "Rule of 3" | "Rule of 30";
  trials: number;
  people: number;
  /** Of the whole crew. */
  transactions: number;
  visits: number;
}

/** The standard's two rules (5.2.2.1), with the work that each means. */
export function standardSizes(name: RateName, claim: number, design: Design, { profile }: Plan): StandardSize[] {
  const { subjects, transactions, visits } = design;
  const { ruleOfThree, ruleOfThirty } = byBothRules(claim, (trials) =>
    name === "FAR"
      ? farCrewSize(trials, subjects)
      : frrCrewSize(trials, transactions, subjects, profile.independentTransactions),
  );
  const workOf = ({ trials, people }: CrewSize): Omit<StandardSize, "rule"> => ({
    trials,
    people,
    transactions: people * subjects * transactions,
    visits: people * visits,
  });
  return [
    { rule: "Rule of 3", ...workOf(ruleOfThree) },
    { rule: "Rule of 30", ...workOf(ruleOfThirty) },
  ];
}

/** The least crew that the profile accepts, whatever the results. Infinity if it is out of the planner's range. */
export function profileMinimum(plan: Plan, design: Design): number {
  const { profile } = plan;
  const { trials } = farExperiment(design);
  return Math.max(
    profile.leastPeople ?? 0,
    Math.ceil((profile.leastSubjects ?? 0) / design.subjects),
    leastPeople((people) => trials(people) >= leastComparisons(plan)) ?? Infinity,
  );
}
