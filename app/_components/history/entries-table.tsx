import type { ReactNode } from "react";
import { formatCount } from "@/lib/formats/numbers";
import type { EntryView } from "@/lib/services/audit/describe-entry";
import { Table, Td, Th } from "../table/table";
import { historyHref } from "./address";
import { EntryChanges } from "./entry-changes";

export function EntriesTable({ campaignId, entries }: { campaignId?: string; entries: EntryView[] }): ReactNode {
  return (
    <Table label="Entries">
      <thead>
        <tr>
          <Th numeric className="w-0">
            Entry
          </Th>
          <Th className="w-0">When</Th>
          <Th className="w-1/4">What, and who</Th>
          <Th>Before and after</Th>
          <Th className="w-1/5">Why</Th>
        </tr>
      </thead>
      <tbody className="align-top">
        {entries.map((entry) => {
          const [date, clock] = entry.time.split(" ");
          return (
            <tr key={entry.position}>
              <Td numeric className="text-slate-600" title={entry.hash}>
                {formatCount(entry.position)}
              </Td>
              <Td className="whitespace-nowrap tabular-nums">
                <time dateTime={entry.at} title={entry.at}>
                  {date} <span className="block text-[13px]/5 text-slate-600">{clock}</span>
                </time>
              </Td>
              <Td>
                <p className="font-medium">
                  {entry.what}
                  {entry.within && <span className="font-normal text-slate-600 wrap-anywhere"> · {entry.within}</span>}
                </p>
                <p className="text-[13px]/5 text-slate-600 wrap-anywhere">{entry.who}</p>
              </Td>
              <Td>
                <EntryChanges {...entry} hrefOf={({ type, id }) => historyHref(campaignId, { type, record: id })} />
              </Td>
              <Td className="text-[13px]/5 whitespace-pre-line wrap-anywhere">{entry.reason || "–"}</Td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
