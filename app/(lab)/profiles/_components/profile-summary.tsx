import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { formatClaim, formatCount } from "@/lib/formats/numbers";
import { formatDuration } from "@/lib/formats/quantities";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Profile } from "@/lib/protocol/profile";
import { describeSessions, PROFILE_LABELS } from "@/lib/protocol/profile-figures";
import { claimWithOdds } from "@/lib/report/phrases";
import { BOUND_LABELS } from "@/lib/stats/types";

type Figure = keyof typeof PROFILE_LABELS;

function figuresOf(profile: Profile): Record<Figure, ReactNode> {
  const count = (value: number | null): string => (value === null ? "No limit" : formatCount(value));
  const quotas = profile.quotas.map(({ attribute, group, least, most }) => (
    <p key={attribute + group}>
      {ATTRIBUTE_LABELS[attribute]} {group}: {formatClaim(least)} to {formatClaim(most)}
    </p>
  ));
  return {
    confidence: `${formatClaim(profile.confidence)}, one-sided`,
    decidingBounds: profile.decidingBounds.map((name) => BOUND_LABELS[name]).join(", "),
    replicates: count(profile.replicates),
    transactionCap: `${count(profile.transactionCap)} a subject`,
    independentTransactions: `${count(profile.independentTransactions)} a subject`,
    countBy: capitalize(profile.countBy),
    gap: capitalize(describeSessions(profile)),
    timeLimitMs: profile.timeLimitMs === 0 ? "No limit" : formatDuration(profile.timeLimitMs),
    leastSubjects: count(profile.leastSubjects),
    leastPeople: count(profile.leastPeople),
    leastAge: count(profile.leastAge),
    needsComparisonCount: profile.needsComparisonCount ? "1 / ((1 − confidence) × FAR)" : "No limit",
    enrolmentTries: count(profile.enrolmentTries),
    groupFrrLimit: profile.groupFrrLimit === null ? "No limit" : claimWithOdds(profile.groupFrrLimit),
    quotas: quotas.length > 0 ? quotas : "None",
  };
}

export function ProfileSummary({ profile }: { profile: Profile }): ReactNode {
  const claim = (rate: number | null): string => (rate === null ? "The lab enters it" : claimWithOdds(rate));
  return (
    <>
      <Card title="Where it comes from">
        <DefinitionList
          items={[
            ["Source", profile.source || "Not recorded"],
            ["Not checked", profile.unchecked || "Not recorded"],
          ]}
        />
      </Card>
      <Card title="Figures">
        <DefinitionList
          items={[
            ["FAR claim", claim(profile.claims.far)],
            ["FRR claim", claim(profile.claims.frr)],
            ...Object.entries(figuresOf(profile)).map(([key, value]): [string, ReactNode] => [
              PROFILE_LABELS[key as Figure],
              value,
            ]),
          ]}
        />
      </Card>
    </>
  );
}
