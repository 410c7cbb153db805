import { sum } from "@/lib/stats/rate";
import { countIn, distributionsOf } from "./composition";
import { type CrewMember, hasConsent } from "./crew-member";
import type { CollectionProgress, CrewSummary } from "./evaluation";
import type { Evidence } from "./evidence";
import { transactionsDue } from "./transactions-due";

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
    withSeveralInstances: crew.filter(({ instances }) => instances.length > 1).length,
    prepared: {
      familiar: crew.filter(({ familiar }) => familiar).length,
      briefed: crew.filter(({ briefed }) => briefed).length,
      trained: crew.filter(({ trained }) => trained).length,
      consented: crew.filter(hasConsent).length,
    },
    droppedOut: withStatus("dropped-out"),
    withdrawn: withStatus("withdrawn"),
    reserves: withStatus("reserve"),
    distributions: distributionsOf(crew, plan),
  };
}

export function progressOf(evidence: Evidence): CollectionProgress {
  const { crew, expected, tested, hasLog, hasScores, log, plan, frr } = evidence;
  // Scores without a log are a finished collection.
  const due = hasScores && !hasLog ? 0 : sum(transactionsDue(evidence).map((each) => each.due));
  return {
    recruited: expected.length,
    plannedPeople: plan.people,
    tested: tested ? crew.length : 0,
    enrolledInstances: [...log.instances.values()].filter(({ enrolled }) => enrolled).length,
    dueInstances: sum(expected.map(instancesOf)),
    matedTransactions: frr.trials,
    dueTransactions: frr.trials + due,
  };
}
