import type { Plan } from "../plan";

/** What each person of the crew gives. */
export interface Design {
  instances: number;
  /** The subjects that one person counts as. */
  subjects: number;
  /** The mated transactions of one subject that count. */
  transactions: number;
  /** Enrolment included. */
  visits: number;
  oneWay: boolean;
}

export function designOf(plan: Plan): Design {
  const instances = Math.max(1, plan.instances.length);
  const subjects = plan.countBy === "instance" ? instances : 1;
  const transactions = Math.min(plan.transactions, plan.profile.transactionCap);
  // The gap holds for each instance, so one visit can take a transaction of every finger.
  const visits = plan.profile.gap.size === 0 ? 1 : 1 + Math.ceil((subjects * transactions) / instances);
  return { instances, subjects, transactions, visits, oneWay: plan.oneWay };
}
