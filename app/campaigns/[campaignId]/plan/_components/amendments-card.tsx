import type { ReactNode } from "react";
import { Changes } from "@/app/_components/plan/changes";
import type { ResultOf } from "@/app/_components/services/call-service";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { LocalTime } from "@/app/_components/ui/local-time";

export function AmendmentsCard({ amendments }: { amendments: ResultOf<"listAmendments"> }): ReactNode {
  return (
    <Card flush title="Amendments" description="Changes since collection began, newest first. The report lists them.">
      <Table label="Changes since collection began">
        <thead>
          <tr>
            <Th>When and who</Th>
            <Th>Change</Th>
            <Th>Why</Th>
          </tr>
        </thead>
        <tbody className="align-top">
          {amendments.map(({ id, at, by, changes, reason }) => (
            <tr key={id}>
              <Td>
                <LocalTime at={at} />
                <p className="text-slate-600">{by}</p>
              </Td>
              <Td className="w-2/5">
                <Changes changes={changes} />
              </Td>
              <Td className="w-2/5 wrap-anywhere">{reason}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
