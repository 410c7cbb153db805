import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { formatCount } from "@/lib/formats/numbers";
import type { RowAccount } from "@/lib/protocol/counting/reasons";

export function RowAccountCard({ title, account }: { title: string; account: RowAccount }): ReactNode {
  return (
    <Card flush title={title} description="Every row read is either used or left out for a named reason">
      <Table label={title}>
        <thead>
          <tr>
            <Th>What became of them</Th>
            <Th numeric>Rows</Th>
          </tr>
        </thead>
        <tbody>
          {[{ reason: "used", label: "Used", rows: account.used }, ...account.leftOut].map(
            ({ reason, label, rows }) => (
              <tr key={reason}>
                <Td>{label}</Td>
                <Td numeric>{formatCount(rows)}</Td>
              </tr>
            ),
          )}
        </tbody>
        <tfoot>
          <tr className="font-semibold">
            <Td>Read</Td>
            <Td numeric>{formatCount(account.read)}</Td>
          </tr>
        </tfoot>
      </Table>
    </Card>
  );
}
