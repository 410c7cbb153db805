import clsx from "clsx";
import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { formatAgainst, formatCount } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import type { Exploration } from "@/lib/protocol/explore";
import { BOUND_LABELS, BOUND_NAMES, type BoundedRate } from "@/lib/stats/types";

interface Row {
  label: string;
  figure: (rate: BoundedRate, claim: number | null) => string;
  strong?: boolean;
}

const ROWS: Row[] = [
  { label: "Observed", figure: ({ rate }, claim) => formatAgainst(rate, claim), strong: true },
  { label: "Errors", figure: ({ errors }) => formatCount(errors) },
  { label: "Transactions", figure: ({ trials }) => formatCount(trials) },
  { label: "Upper bound", figure: ({ upperBound }, claim) => formatAgainst(upperBound, claim), strong: true },
  ...BOUND_NAMES.map((name): Row => ({
    label: BOUND_LABELS[name],
    figure: ({ bounds }, claim) => formatAgainst(bounds[name], claim),
  })),
];

export function ExplorationTable({
  evaluation,
  tried,
}: {
  evaluation: Evaluation;
  tried: Exploration | null;
}): ReactNode {
  const columns = (["far", "frr"] as const).flatMap((name) => {
    const { claim } = evaluation[name];
    return [
      { title: `${name.toUpperCase()}, plan`, rate: evaluation[name], claim, look: undefined },
      ...(tried ? [{ title: `${name.toUpperCase()}, tried`, rate: tried[name], claim, look: "bg-amber-50" }] : []),
    ];
  });
  return (
    <Table label="Rates at the plan’s threshold and the tried one">
      <thead>
        <tr>
          <Th>Figure</Th>
          {columns.map(({ title }) => (
            <Th key={title} numeric>
              {title}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody className="text-[13px] [&_td]:py-1.5">
        {ROWS.map(({ label, figure, strong }) => (
          <tr key={label} className={clsx(strong && "font-semibold")}>
            <Td className="whitespace-nowrap">{label}</Td>
            {columns.map(({ title, rate, claim, look }) => (
              <Td key={title} numeric className={look}>
                {rate ? figure(rate, claim) : "–"}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
