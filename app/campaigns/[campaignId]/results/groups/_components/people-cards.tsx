import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import type { Culprit, Culprits, Slip } from "@/lib/protocol/breakdown/types";
import { describeSlip } from "@/lib/protocol/breakdown/wording";
import { counts } from "@/lib/report/phrases";
import { logHref } from "../../../_components/links";

const LISTS: Record<keyof Culprits, [title: string, header: string]> = {
  rejected: ["People most often rejected", "Person"],
  pairs: ["Pairs most often confused", "Probe → reference"],
  probes: ["Probes most often falsely accepted", "Person"],
  references: ["References most often falsely matched", "Person"],
};

function PersonLink({ campaignId, subject }: { campaignId: string; subject: string }): ReactNode {
  return (
    <Link href={logHref(campaignId, { subject: [subject] })} className="font-medium text-accent underline">
      {subject}
    </Link>
  );
}

export function MostErrors({ campaignId, culprits }: { campaignId: string; culprits: Culprits }): ReactNode {
  const cards = Object.entries(LISTS).flatMap(([list, [title, header]]) => {
    const rows: (Culprit & { reference?: string })[] = culprits[list as keyof Culprits];
    if (rows.length === 0) return [];
    return (
      <Card key={list} flush title={title}>
        <Table label={title}>
          <thead>
            <tr>
              <Th>{header}</Th>
              <Th numeric>Errors</Th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <Td>
                  <PersonLink campaignId={campaignId} subject={row.subject} />
                  {row.reference && (
                    <>
                      {" → "}
                      <PersonLink campaignId={campaignId} subject={row.reference} />
                    </>
                  )}
                </Td>
                <Td numeric>{counts(row)}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Card>
    );
  });
  return cards.length > 0 && <div className="grid items-start gap-5 @2xl:grid-cols-2">{cards}</div>;
}

export function SlipsCard({ campaignId, slips }: { campaignId: string; slips: Slip[] }): ReactNode {
  if (slips.length === 0) return null;
  return (
    <Card title="Likely labelling slips" description="Check these labels. Their errors still count.">
      <ul className="flex flex-col gap-1.5 wrap-anywhere">
        {slips.map((slip, at) => (
          <li key={at}>
            <PersonLink campaignId={campaignId} subject={slip.subject} />
            {slip.instance && `, ${slip.instance}`}: {describeSlip(slip)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
