import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { formatClaim } from "@/lib/formats/numbers";
import { type Attestation, ATTESTATION_LABELS } from "@/lib/protocol/third-party/attestation";
import { ATTESTATION_RULE } from "@/lib/report/sections/third-party";
import { OutcomeList } from "./outcome-list";

const TONES = { stands: "good", exceeded: "bad", unassessed: "warning" } as const;

export function AttestationCard({
  campaignId,
  attestations,
}: {
  campaignId: string;
  attestations: Attestation[];
}): ReactNode {
  return (
    <Card title="Self-attested rates" description={ATTESTATION_RULE}>
      {attestations.length === 0 ? (
        <p className="text-slate-600">
          If the vendor states a FAR or FRR from its own tests, enter it in{" "}
          <Link href={`/campaigns/${campaignId}/plan`} className="link underline">
            the plan
          </Link>
          .
        </p>
      ) : (
        <OutcomeList
          outcomes={attestations.map(({ name, attested, outcome, text }) => ({
            title: `${name} of ${formatClaim(attested)}`,
            text,
            label: ATTESTATION_LABELS[outcome],
            tone: TONES[outcome],
          }))}
        />
      )}
    </Card>
  );
}
