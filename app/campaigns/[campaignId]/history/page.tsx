import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { formatCount, plural } from "@/lib/formats/numbers";
import { listAuditEntries } from "@/lib/services/audit/list-audit-entries";
import type { CampaignPageProps } from "../campaign-pages";
import { HistoryTable } from "./_components/history-table";

export default async function HistoryPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<{ before?: string }> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const before = Number((await searchParams).before) || undefined;
  const { entries, chain } = await read(listAuditEntries, { campaignId, before, limit: 1000 });
  const oldest = entries.at(-1)?.position ?? 1;
  const path = `/campaigns/${campaignId}/history`;

  return (
    <PageFrame
      title="History"
      description="Who changed what, when and why. Each entry’s hash covers the entry before it."
      actions={
        <>
          {before && <ButtonLink href={path}>Latest entries</ButtonLink>}
          {oldest > 1 && (
            <ButtonLink href={`${path}?before=${oldest}`}>Entries before {formatCount(oldest)}</ButtonLink>
          )}
        </>
      }
    >
      {chain.brokenAt === null ? (
        <Alert tone="good" title={`The chain is intact: ${plural(chain.length, "entry", "entries")} checked.`}>
          Its head is <code className="font-mono text-xs select-all">{chain.head}</code>
        </Alert>
      ) : (
        <Alert tone="bad" title={`The chain is broken at entry ${formatCount(chain.brokenAt)}.`}>
          That entry was altered or removed outside Upperbound. Tell your administrator, and do not rely on the history
          from there on.
        </Alert>
      )}
      <Card flush>
        <HistoryTable entries={entries} />
      </Card>
    </PageFrame>
  );
}
