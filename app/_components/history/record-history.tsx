"use client";

import { History } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { formatCount } from "@/lib/formats/numbers";
import type { HistoryPage } from "@/lib/services/audit/list-audit-entries";
import { callService, type Outcome } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button, ButtonLink } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { historyHref } from "./address";
import { EntryChanges } from "./entry-changes";

interface RecordRef {
  /** With neither, a record of the lab's own. */
  campaignId?: string;
  studyId?: string;
  /** As the record's audit entries give them. */
  type: string;
  id: string;
}

function Timeline({ campaignId, studyId, type, id }: RecordRef): ReactNode {
  const [before, setBefore] = useState<number | null>(null);
  const [pages, setPages] = useState<Record<string, Outcome<HistoryPage>>>({});

  useEffect(() => {
    void callService("listAuditEntries", { campaignId, studyId, type, record: id, before, limit: 20 }).then((outcome) =>
      setPages((loaded) => ({ ...loaded, [`before ${before}`]: outcome })),
    );
  }, [campaignId, studyId, type, id, before]);

  const loaded = Object.values(pages);
  const entries = loaded.flatMap(({ result }) => result?.entries ?? []);
  const { result, error } = loaded.at(-1) ?? {};
  return (
    <div className="flex flex-col gap-4">
      <ol className="ml-1 border-l empty:hidden">
        {entries.map((entry) => (
          <li key={entry.position} className="relative pl-5 not-last:pb-4">
            <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-accent" />
            <p className="font-medium">
              {entry.what}
              {entry.within && <span className="font-normal text-slate-600 wrap-anywhere"> · {entry.within}</span>}
            </p>
            <p className="mb-1 text-[13px]/5 text-slate-600 wrap-anywhere tabular-nums">
              {entry.who} · <time dateTime={entry.at}>{entry.time}</time> · entry {formatCount(entry.position)}
            </p>
            <EntryChanges {...entry} />
            {entry.reason && (
              <p className="text-[13px]/5 whitespace-pre-line wrap-anywhere">
                <span className="text-slate-600">Why:</span> {entry.reason}
              </p>
            )}
          </li>
        ))}
      </ol>
      {error && <Alert tone="bad" title={error.message} />}
      <div className="flex items-center gap-2">
        <p role="status" className="mr-auto text-[13px] text-slate-600">
          {loaded.length === 0 && "Loading…"}
          {result && (entries.length > 0 ? `Times are in ${result.timeZone}.` : "No change has been recorded.")}
        </p>
        {result?.older && (
          <Button size="small" busy={before === result.older} onClick={() => setBefore(result.older)}>
            Show older
          </Button>
        )}
        {campaignId && entries.length > 0 && (
          <ButtonLink size="small" href={historyHref(campaignId, { type, record: id })}>
            Filter or export
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

/** A button that opens one record's history, which is loaded only then. `compact` is for a row or a card's corner. */
export function RecordHistory({
  name,
  compact,
  ...record
}: RecordRef & { name?: string; compact?: boolean }): ReactNode {
  const title = name ? `History of ${name}` : "History";
  const look = compact
    ? ({ label: "", variant: "ghost", size: "small", title: "History" } as const)
    : { label: "History" };
  return (
    <Dialog
      wide
      trigger={{ ...look, icon: History, "aria-label": compact ? title : undefined }}
      title={title}
      description="Every change to this record, newest first."
    >
      <Timeline {...record} />
    </Dialog>
  );
}
