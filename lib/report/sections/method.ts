import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import type { CountBy, ScoreDirection } from "@/lib/stats/types";
import { facts } from "../blocks";
import type { ReportInput, Section } from "../model";

const MATCHES: Record<ScoreDirection, string> = {
  similarity: "Scores are similarities, and match at or above the threshold.",
  distance: "Scores are distances, and match at or below the threshold.",
};

const SUBJECTS: Record<CountBy, string> = {
  person: "A subject is a person, however many instances they gave.",
  instance: "A subject is an instance, such as a finger or an eye (6.1.2). A person is worth at most two subjects.",
};

export function methodSection({ plan, evaluation: { method } }: ReportInput): Section {
  const transactions = plural(method.independentTransactions, "mated transaction");
  return {
    title: "Method",
    blocks: [
      facts({
        Threshold: `${plan.threshold}. ${MATCHES[plan.scoreDirection]}`,
        Attempts: `At most ${plural(plan.maxAttempts, "attempt")} in a transaction.`,
        Counting: `${SUBJECTS[method.countBy]} One person's different instances are never compared (6.1.4).`,
        Independence: `For the Rule of 3, FAR counts pairs of subjects, and FRR at most ${transactions} a subject.`,
        Confidence: `${formatClaim(method.confidence)}, one-sided.`,
        Bootstrap:
          `${formatCount(method.replicates)} replicates. Each draws people with replacement, then for FAR the ` +
          "people they were compared with, then transactions.",
        Seed: String(method.seed),
      }),
    ],
  };
}
