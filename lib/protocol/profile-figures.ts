import { formatClaim, plural } from "@/lib/formats/numbers";
import { describeGap } from "./gap";
import type { Profile } from "./profile";

export const PROFILE_LABELS = {
  confidence: "Confidence",
  decidingBounds: "Deciding bounds",
  replicates: "Bootstrap replicates",
  transactionCap: "Mated transactions that count",
  independentTransactions: "Independent transactions",
  countBy: "Count subjects by",
  gap: "Gap between sessions",
  timeLimitMs: "Time limit of an attempt",
  leastSubjects: "Least subjects",
  leastPeople: "Least people",
  leastAge: "Least age",
  needsComparisonCount: "Least comparisons",
  enrolmentTries: "Enrolments that may be tried",
  groupFrrLimit: "FRR limit in every group",
  quotas: "Quotas",
} satisfies Partial<Record<keyof Profile, string>>;

export function describeSessions({ gap }: Profile): string {
  return gap.size === 0 ? "one visit allowed" : `${describeGap(gap)} between sessions`;
}

export function summariseProfile(profile: Profile): string {
  const { confidence, transactionCap, leastSubjects, quotas } = profile;
  return [
    `${formatClaim(confidence)} confidence`,
    `${plural(transactionCap, "transaction")} a subject`,
    describeSessions(profile),
    leastSubjects !== null && `at least ${plural(leastSubjects, "subject")}`,
    quotas.length > 0 && plural(quotas.length, "quota"),
  ]
    .filter(Boolean)
    .join(", ");
}
