import { groupInto } from "@/lib/formats/group-into";
import type { Tallied } from "@/lib/scores/transaction-tally";
import { sum } from "@/lib/stats/rate";
import type { Tally } from "./trials";
import type { Slip } from "./types";

const FEWEST_TRANSACTIONS = 3;

const isNearlyAll = (part: number, whole: number): boolean => whole > 0 && 5 * part >= 4 * whole;

interface Habit {
  /** The references, other than its own, that an instance's probes nearly always match, and how often. */
  matched: [reference: number, matches: number][];
  transactions: number;
  failsOwn: boolean;
}

function habitOf(own: Tallied[]): Habit {
  const matches = new Map<number, number>();
  for (const { accepted, ownMatches } of own) {
    for (const reference of [...accepted, ...ownMatches]) matches.set(reference, (matches.get(reference) ?? 0) + 1);
  }
  const transactions = sum(own.map(({ matedTrials, nonMatedTrials }) => matedTrials || Number(nonMatedTrials > 0)));
  const matched = [...matches].filter(([, count]) => isNearlyAll(count, transactions));
  return {
    // Probes that match several references show a loose threshold, and no slip.
    matched: transactions >= FEWEST_TRANSACTIONS && matched.length === 1 ? matched : [],
    transactions,
    failsOwn: isNearlyAll(sum(own.map((each) => each.matedErrors)), sum(own.map((each) => each.matedTrials))),
  };
}

/** Patterns in the scores that a wrong label explains better than the matcher does. */
export function slipsOf({ index, summary }: Tally): Slip[] {
  if (!index.identified) return [];
  const habits = new Map<number, Habit>();
  for (const [code, own] of groupInto(summary.transactions, ({ probe }) => probe.instanceCode)) {
    if (own.some((each) => each.accepted.length + each.ownMatches.length > 0)) habits.set(code, habitOf(own));
  }
  return [...habits].flatMap(([code, { matched, transactions, failsOwn }]) =>
    matched.flatMap(([other, matches]): Slip | [] => {
      const [probe, reference] = [index.instances[code]!, index.instances[other]!];
      const isOwn = probe.person === reference.person;
      const isMutual = habits.get(other)?.matched[0]?.[0] === code;
      if (!failsOwn && (isOwn || !isMutual)) return [];
      return {
        kind: isOwn ? "wrong-instance" : failsOwn ? "wrong-person" : "same-person",
        subject: probe.subject,
        instance: probe.instance,
        matchedSubject: reference.subject,
        matchedInstance: reference.instance,
        matches,
        transactions,
      };
    }),
  );
}
