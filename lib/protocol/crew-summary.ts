import { groupInto } from "@/lib/formats/group-into";
import { sum } from "@/lib/stats/rate";
import { countIn, distributionsOf } from "./composition";
import type { CrewMember } from "./crew-member";
import type { CollectionProgress, CrewSummary } from "./evaluation";
import type { Evidence } from "./evidence";

const instancesOf = ({ instances }: CrewMember): number => Math.max(1, instances.length);

export function summariseCrew({ crew, tested, campaign, plan }: Evidence): CrewSummary {
  const withStatus = (status: CrewMember["status"]): number =>
    campaign.crew.filter((member) => member.status === status).length;
  return {
    tested,
    people: crew.length,
    male: countIn(crew, { attribute: "gender", group: "male" }),
    female: countIn(crew, { attribute: "gender", group: "female" }),
    instances: sum(crew.map(instancesOf)),
    droppedOut: withStatus("dropped-out"),
    withdrawn: withStatus("withdrawn"),
    reserves: withStatus("reserve"),
    distributions: distributionsOf(crew, plan),
  };
}

export function progressOf({ crew, expected, tested, log, plan, frr }: Evidence): CollectionProgress {
  const each = Math.min(plan.transactions, plan.profile.transactionCap);
  const done = groupInto(log.counted, ({ subject }) => subject);
  const due = expected.map((member) => {
    const counted = done.get(member.subject)?.length ?? 0;
    const subjects = plan.countBy === "instance" ? instancesOf(member) : 1;
    return member.status === "dropped-out" ? counted : Math.max(counted, subjects * each);
  });
  return {
    recruited: expected.length,
    plannedPeople: plan.people,
    tested: tested ? crew.length : 0,
    enrolledInstances: [...log.instances.values()].filter(({ enrolled }) => enrolled).length,
    dueInstances: sum(expected.map(instancesOf)),
    matedTransactions: frr.trials,
    dueTransactions: Math.max(frr.trials, sum(due)),
  };
}
