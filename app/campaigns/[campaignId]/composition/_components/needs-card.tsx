import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Card } from "@/app/_components/ui/card";
import { formatCount, plural } from "@/lib/formats/numbers";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Need, Recruiting } from "@/lib/protocol/recruiting";

export const nameOfGroup = ({ attribute, group }: Pick<Need, "attribute" | "group">): string =>
  `${ATTRIBUTE_LABELS[attribute]}: ${group}`;

/** For the planned size or, where that cannot be had, for the least one. */
export function NeedsCard({ recruiting: { people, planned, fewest } }: { recruiting: Recruiting }): ReactNode {
  const needs = planned?.needs ?? fewest?.needs;
  const size = planned?.needs ? planned.size : people + (fewest?.recruits ?? 0);
  if (!needs || size === people) return null;
  const title = `To reach ${planned?.needs ? "the planned" : "a crew of"} ${formatCount(size)}`;
  return (
    <Card
      flush
      title={title}
      description={`${plural(size - people, "place")} to fill. One person counts in several groups.`}
    >
      <Table label={title}>
        <thead>
          <tr>
            <Th>Group</Th>
            <Th numeric>Still needs</Th>
            <Th numeric>Has room for</Th>
          </tr>
        </thead>
        <tbody>
          {needs.map((need) => (
            <tr key={nameOfGroup(need)}>
              <Td>{nameOfGroup(need)}</Td>
              <Td numeric className={need.atLeast > 0 ? "font-semibold" : undefined}>
                {formatCount(need.atLeast)}
              </Td>
              <Td numeric>{formatCount(need.atMost)}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
