import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { formatCount } from "@/lib/formats/numbers";
import type { Forecast } from "@/lib/protocol/planner/forecast";
import { formatChance } from "@/lib/protocol/planner/phrases";

export function ErrorsCard({ forecast: { advised, planned } }: { forecast: Forecast }): ReactNode {
  const crews = Object.entries({
    Advised: advised,
    "As planned": planned?.recruited === advised?.recruited ? null : planned,
  });
  const rows = crews.flatMap(([crew, outlook]) => outlook?.rates.map((rate) => ({ crew, outlook, rate })) ?? []);
  return (
    rows.length > 0 && (
      <Card
        flush
        title="The most errors that still pass"
        description="Among those likely to remain. An estimate, for errors spread at random: fewer pass if they gather on a few people."
      >
        <Table label="Errors that pass">
          <thead>
            <tr>
              <Th>Crew</Th>
              <Th>Rate</Th>
              <Th numeric>Trials</Th>
              <Th numeric>Errors expected</Th>
              <Th numeric>Most that pass</Th>
              <Th numeric>Chance</Th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ crew, outlook, rate }) => (
              <tr key={crew + rate.name}>
                <Td>
                  {crew}: {formatCount(outlook.remaining)} of {formatCount(outlook.recruited)}
                </Td>
                <Td>{rate.name}</Td>
                <Td numeric>{formatCount(rate.trials)}</Td>
                <Td numeric>
                  {rate.expectedErrors < 10
                    ? rate.expectedErrors.toFixed(1)
                    : formatCount(Math.round(rate.expectedErrors))}
                </Td>
                <Td numeric className="font-semibold">
                  {rate.mostErrors === null ? "Too few people" : formatCount(rate.mostErrors)}
                </Td>
                <Td numeric>{formatChance(rate.chance)}</Td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Card>
    )
  );
}
