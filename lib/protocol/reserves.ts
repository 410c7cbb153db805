import { sum } from "@/lib/stats/rate";
import { isInGroup } from "./attributes";
import type { CrewMember } from "./crew-member";
import type { Plan } from "./plan";
import { type Need, needsOf, planRecruiting } from "./recruiting";

export interface Suggestion {
  subject: string;
  /** The groups that were still short when their turn came. */
  fills: Pick<Need, "attribute" | "group">[];
}

const MOST_SUGGESTED = 50;

/** The reserves to call, the most useful first. Calling all of them keeps the planned size, or else the least one, within reach. */
export function suggestReserves(reserves: CrewMember[], people: CrewMember[], plan: Plan): Suggestion[] {
  const { planned, fewest } = planRecruiting(people, plan);
  const size = planned?.needs ? planned.size : people.length + (fewest?.recruits ?? 0);
  const crew = [...people];
  const waiting = new Set(reserves.filter(({ age }) => typeof age !== "number" || age >= (plan.profile.leastAge ?? 0)));
  const suggestions: Suggestion[] = [];

  while (waiting.size > 0 && crew.length < size && suggestions.length < MOST_SUGGESTED) {
    const short = needsOf(crew, plan, size)!.filter(({ atLeast }) => atLeast > 0);
    const fillsOf = (reserve: CrewMember): Need[] =>
      short.filter(({ attribute, group }) => isInGroup(reserve[attribute], group));
    const useOf = (reserve: CrewMember): number => sum(fillsOf(reserve).map(({ atLeast }) => atLeast));
    const best = [...waiting].reduce((a, b) => (useOf(b) > useOf(a) ? b : a));
    waiting.delete(best);
    if (!needsOf([...crew, best], plan, size)) continue;
    crew.push(best);
    suggestions.push({
      subject: best.subject,
      fills: fillsOf(best).map(({ attribute, group }) => ({ attribute, group })),
    });
  }
  return suggestions;
}
