import { formatCount } from "@/lib/formats/numbers";
import { sum } from "@/lib/stats/rate";
import type { Plan } from "../plan";
import type { Rule } from "./rule";

export const crewBelowProfile: Rule<{ crew: { instances: string[] }[]; plan: Pick<Plan, "profile" | "countBy"> }> = {
  code: "crew-below-profile",
  level: "violation",
  clause: null,
  title: "The crew is smaller than the profile requires",
  area: "crew",
  check({ crew, plan: { profile, countBy } }) {
    const subjects =
      countBy === "instance" ? sum(crew.map(({ instances }) => Math.max(1, instances.length))) : crew.length;
    const shortfall = (what: string, has: number, needs: number | null): string[] =>
      needs !== null && has < needs
        ? [`The profile requires ${formatCount(needs)} ${what}, and there are ${formatCount(has)}.`]
        : [];
    const message = [
      ...shortfall("subjects", subjects, profile.leastSubjects),
      ...shortfall("people", crew.length, profile.leastPeople),
    ].join(" ");
    return message !== "" && { message };
  },
};
