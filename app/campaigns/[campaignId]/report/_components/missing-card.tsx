import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import type { Lack } from "@/lib/services/reports/list-missing";

const PLACES: Record<Lack["where"], string> = {
  plan: "Plan",
  toe: "ToE",
  findings: "Findings",
  crew: "Crew",
  imports: "Imports",
  log: "Device log",
  narrative: "Narrative",
  lab: "Lab settings",
};

function hrefOf(campaignId: string, { where, finding }: Lack): string {
  if (finding) return `/campaigns/${campaignId}/findings#${finding}`;
  return where === "lab" ? "/lab" : `/campaigns/${campaignId}/${where === "narrative" ? "report/narrative" : where}`;
}

interface MissingCardProps {
  campaignId: string;
  missing: Lack[];
  /** Those who do not write the report are told what it lacks, and are sent nowhere. */
  linked: boolean;
}

export function MissingCard({ campaignId, missing, linked }: MissingCardProps): ReactNode {
  if (missing.length === 0) return <Card title="Nothing is missing">The report has all that it must state.</Card>;
  return (
    <Card title="What is missing" description="A required item blocks submission. The others do not." flush>
      <ul tabIndex={0} aria-label="Missing items" className="max-h-112 overflow-y-auto -outline-offset-2">
        {missing.map((lack, at) => (
          <li key={at} className="flex items-start gap-3 border-t px-5 py-2.5">
            <span className="w-22 shrink-0">
              <Badge tone={lack.blocks ? "bad" : "neutral"}>{lack.blocks ? "Required" : "Advised"}</Badge>
            </span>
            <span className="min-w-0 flex-1 wrap-anywhere">{lack.what}</span>
            {linked && (
              <Link href={hrefOf(campaignId, lack)} className="link whitespace-nowrap">
                {PLACES[lack.where]}
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
