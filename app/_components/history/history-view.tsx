import { ChevronLeft, ChevronRight, Download } from "lucide-react";
import { createLoader, type SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { plural } from "@/lib/formats/numbers";
import { getHistoryChoices } from "@/lib/services/audit/get-history-choices";
import { listAuditEntries } from "@/lib/services/audit/list-audit-entries";
import { read } from "../services/read";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { PageFrame } from "../ui/page-frame";
import { exportHref, HEAD_PARSERS, HISTORY_PARSERS, historyHref } from "./address";
import { ChainStatus } from "./chain-status";
import { EntriesTable } from "./entries-table";
import { HistoryFilters } from "./history-filters";

const loadAddress = createLoader({ ...HISTORY_PARSERS, ...HEAD_PARSERS });

interface HistoryViewProps {
  title: string;
  /** Without it, the lab's own history. */
  campaignId?: string;
  searchParams: SearchParams;
}

export async function HistoryView({ title, campaignId, searchParams }: HistoryViewProps): Promise<ReactNode> {
  const { before, after, length, head, ...filter } = loadAddress(searchParams);
  const choices = await read(getHistoryChoices, { campaignId });
  const page = await read(listAuditEntries, { campaignId, ...filter, before, after });
  const { entries, matches, older, newer, timeZone } = page;
  const record = entries[0]?.changes[0]?.record;
  const scope = campaignId ? "" : " in accounts, people, profiles and the lab’s settings";
  const pageHref = (place: object): string => historyHref(campaignId, { ...filter, length, head, ...place });

  return (
    <PageFrame
      title={title}
      description={`Who changed what${scope}, when and why. Times are in ${timeZone}.`}
      actions={
        <ButtonLink download icon={Download} href={exportHref({ campaignId, ...filter })}>
          Export CSV
        </ButtonLink>
      }
    >
      <ChainStatus campaignId={campaignId} entries={choices.length} />
      <Card flush>
        <HistoryFilters choices={choices} recordName={(record?.id === filter.record && record.name) || "one record"}>
          {entries.length > 0 && <EntriesTable campaignId={campaignId} entries={entries} />}
          <div className="flex min-h-12 items-center gap-2 border-t px-5 py-2 text-[13px] text-slate-600 tabular-nums">
            <p aria-live="polite" className="mr-auto">
              {matches.more && "More than "}
              {plural(matches.count, "entry", "entries")}.
              {entries.length === 0 && " Clear the filters to see the rest."}
              {choices.withheld.length > 0 && ` Not shown to your role: ${choices.withheld.join(", ").toLowerCase()}.`}
            </p>
            {newer && (
              <ButtonLink size="small" icon={ChevronLeft} href={pageHref({ after: newer })}>
                Newer
              </ButtonLink>
            )}
            {older && (
              <ButtonLink size="small" icon={ChevronRight} href={pageHref({ before: older })}>
                Older
              </ButtonLink>
            )}
          </div>
        </HistoryFilters>
      </Card>
    </PageFrame>
  );
}
