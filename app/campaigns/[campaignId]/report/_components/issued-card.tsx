import { FileArchive } from "lucide-react";
import type { ReactNode } from "react";
import { historyHref } from "@/app/_components/history/address";
import { Badge } from "@/app/_components/ui/badge";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { Hash } from "@/app/_components/ui/hash";
import { Link } from "@/app/_components/ui/link";
import type { IssuedReport } from "@/lib/services/reports/records";
import { FormatLinks } from "./downloads";

const MEGABYTES = new Intl.NumberFormat("en-GB", { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });

/** `issued` has the revision in force first. */
export function IssuedCard({ campaignId, issued }: { campaignId: string; issued: IssuedReport[] }): ReactNode {
  return (
    <Card
      title="Issued revisions"
      description={
        <>
          Anyone can check a bundle with{" "}
          <code className="font-mono text-xs">upperbound verify FILE --key FINGERPRINT</code>, without this server. Give
          them the key’s fingerprint, from Lab settings, apart from the bundle.
        </>
      }
      flush
    >
      <ul>
        {issued.map(({ revision, issue, date, files }, at) => {
          const address = `/api/campaigns/${campaignId}/report/${revision}`;
          return (
            <li key={revision} className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t px-5 py-3.5">
              <div className="min-w-0 flex-1 basis-80 wrap-anywhere">
                <p className="flex flex-wrap items-center gap-2 font-medium">
                  {issue.number}, revision {revision}
                  {at === 0 ? <Badge tone="good">In force</Badge> : <Badge>Replaced by revision {revision + 1}</Badge>}
                </p>
                <p className="mt-1 text-[13px]/5 text-slate-600">
                  Approved on {date} by {issue.approver}
                  {issue.selfApproved && ", an author"} · PDF <Hash value={files.pdf!.sha256} /> ·{" "}
                  <Link
                    href={historyHref(campaignId, { length: String(issue.audit.length), head: issue.audit.head })}
                    className="link underline"
                  >
                    Check its audit head
                  </Link>
                </p>
                {issue.replaces && (
                  <p className="text-[13px]/5 text-slate-600">
                    Replaces revision {issue.replaces.revision}: {issue.replaces.reason}
                  </p>
                )}
              </div>
              <div role="group" aria-label={`Download revision ${revision}`} className="flex flex-wrap gap-2">
                <FormatLinks hrefOf={(format) => `${address}/${format}`} />
                <ButtonLink href={`${address}/bundle`} download size="small" icon={FileArchive}>
                  Evidence bundle{" "}
                  <span className="font-normal text-slate-600">
                    {MEGABYTES.format(Math.max(0.1, files.bundle!.size / 1e6))}
                  </span>
                </ButtonLink>
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
