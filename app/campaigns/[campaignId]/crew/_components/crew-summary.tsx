import type { ReactNode } from "react";
import { memberHref } from "@/app/_components/people/labels";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatCount } from "@/lib/formats/numbers";
import type { CrewMember } from "@/lib/protocol/crew-member";
import { TWO_CODES } from "@/lib/protocol/likely-duplicates";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { stillToRecord } from "./readiness";

const PAIRS_SHOWN = 5;

interface CrewSummaryProps {
  campaignId: string;
  crew: CrewView[];
  planned: number | null;
}

export function CrewSummary({ campaignId, crew, planned }: CrewSummaryProps): ReactNode {
  const withStatus = (status: CrewMember["status"]): CrewView[] =>
    crew.filter(({ member }) => member.status === status);
  const active = withStatus("active");
  const ready = active.filter(({ member }) => stillToRecord(member).length === 0);
  const pairs = crew.flatMap(({ member: { subject }, resembles }) =>
    resembles.filter((other) => subject < other.subject).map((other) => ({ ...other, first: subject })),
  );
  const link = (subject: string): ReactNode => (
    <>
      <Link href={memberHref(campaignId, subject)} className="font-medium underline">
        {subject}
      </Link>{" "}
      {crew.find(({ member }) => member.subject === subject)?.person?.name}
    </>
  );
  const count = (rows: CrewView[]): string => formatCount(rows.length);

  return (
    <>
      <Card>
        <StatTiles
          stats={[
            { label: "Active", value: count(active), detail: planned && `${formatCount(planned)} planned` },
            { label: "Ready", value: `${count(ready)} of ${count(active)}`, detail: "With nothing left to record" },
            { label: "Reserves", value: count(withStatus("reserve")), detail: "Not called yet" },
            { label: "Dropped out", value: count(withStatus("dropped-out")), detail: "Their data count" },
            { label: "Withdrawn", value: count(withStatus("withdrawn")), detail: "Their data are left out" },
          ]}
        />
      </Card>
      {pairs.length > 0 && (
        <Alert tone="warning" title={`Someone may be on the roster twice. ${TWO_CODES}`}>
          {pairs.slice(0, PAIRS_SHOWN).map(({ first, subject, likenesses }) => (
            <p key={`${first}\n${subject}`}>
              {link(first)} and {link(subject)}: {likenesses.join(", ")}
            </p>
          ))}
          {pairs.length > PAIRS_SHOWN && <p>And {formatCount(pairs.length - PAIRS_SHOWN)} more.</p>}
        </Alert>
      )}
    </>
  );
}
