import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { plural } from "@/lib/formats/numbers";
import type { Finding } from "@/lib/protocol/evaluation";
import { LevelBadge } from "./level-badge";

interface FindingsCardProps {
  campaignId: string;
  title: string;
  findings: Finding[];
  /** How many more there are, which it leaves to that page. */
  others?: number;
}

/** Findings in brief, each linked to its place on the Findings page. */
export function FindingsCard({ campaignId, title, findings, others = 0 }: FindingsCardProps): ReactNode {
  return (
    <Card title={title} className="col-span-full">
      {findings.length + others === 0 && <p className="text-slate-600">The checks found nothing to report.</p>}
      <ul className="divide-y divide-slate-100">
        {findings.map(({ code, level, clause, title, message, justification }) => (
          <li
            key={code}
            className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-start justify-items-start py-2.5 first:pt-0 last:pb-0"
          >
            <LevelBadge level={level} />
            <div className="wrap-anywhere">
              <h3>
                <Link href={`/campaigns/${campaignId}/findings#${code}`} className="link">
                  {title}
                </Link>
                {clause && <span className="ml-2 text-xs text-slate-500">Clause {clause}</span>}
              </h3>
              <p className="mt-0.5 line-clamp-2 text-slate-600">{message}</p>
              {justification && (
                <p className="mt-1 whitespace-pre-line">
                  <span className="font-medium">The lab’s justification:</span> {justification}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      {others > 0 && (
        <Link href={`/campaigns/${campaignId}/findings`} className="link mt-2 inline-block">
          See {plural(others, "other finding")}
        </Link>
      )}
    </Card>
  );
}
