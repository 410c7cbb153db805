import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { formatClaim, formatCount } from "@/lib/formats/numbers";
import type { Forecast } from "@/lib/protocol/planner/forecast";

export function RulesCard({ forecast: { claims } }: { forecast: Forecast }): ReactNode {
  return (
    <Card
      flush
      title="By the standard’s two rules"
      description="From the claims alone, with nobody lost. The Rule of 3 shows a claim at 95 % if no error occurs. The Rule of 30 measures a rate at the claim to ±30 %."
    >
      <Table label="Sizes by rule">
        <thead>
          <tr>
            <Th>Claim</Th>
            <Th>Rule</Th>
            {["Independent trials", "People", "Transactions", "Visits"].map((header) => (
              <Th key={header} numeric>
                {header}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {claims.flatMap(({ name, claim, sizes }) =>
            sizes.map(({ rule, trials, people, transactions, visits }) => (
              <tr key={name + rule}>
                <Td>
                  {name} {formatClaim(claim)}
                </Td>
                <Td>{rule}</Td>
                {[trials, people, transactions, visits].map((count, at) => (
                  <Td key={at} numeric>
                    {formatCount(count)}
                  </Td>
                ))}
              </tr>
            )),
          )}
        </tbody>
      </Table>
    </Card>
  );
}
