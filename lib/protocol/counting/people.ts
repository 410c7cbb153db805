import { compareText, type Reference } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { Campaign } from "../campaign";
import { type CrewMember, crewMemberSchema } from "../crew-member";
import type { LogReview } from "./review-log";
import type { ScoreReview } from "./review-scores";

export interface People {
  /** Whether anybody has been tested yet. */
  tested: boolean;
  /** The people tested or, before any testing, those recruited. Their `instances` are those that they gave. */
  crew: CrewMember[];
  /** The crew, with those who are recruited and still to be tested. */
  expected: CrewMember[];
}

export function peopleOf({ crew: roster, plan }: Campaign, log: LogReview, { index, selection }: ScoreReview): People {
  const isIn = (instance: (typeof index.instances)[number]): boolean =>
    index.identified && !selection.reference(instance);
  const instances: Reference[] = log.rows > 0 ? [...log.instances.values()] : index.instances.filter(isIn);
  const given = groupInto(instances, ({ subject }) => subject);
  const members = new Map(roster.map((member) => [member.subject, member]));
  const unrecorded = crewMemberSchema.parse({ subject: "-" });

  const tested = [...given].map(([subject, own]) => ({
    ...(members.get(subject) ?? { ...unrecorded, subject }),
    instances: own.map(({ instance }) => instance).sort(),
  }));
  const waiting = roster
    .filter(({ subject, status }) => status === "active" && !given.has(subject))
    .map((member) => (member.instances.length > 0 ? member : { ...member, instances: plan.instances }));
  const sorted = (people: CrewMember[]): CrewMember[] => people.toSorted((a, b) => compareText(a.subject, b.subject));
  return {
    tested: tested.length > 0,
    crew: sorted(tested.length > 0 ? tested : waiting),
    expected: sorted([...tested, ...waiting]),
  };
}
