import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { LETTERS } from "@/lib/report/side-by-side";

interface SideBySideTableProps {
  /** What a row is. */
  label: string;
  names: string[];
  rows: string[][];
}

export function SideBySideTable({ label, names, rows }: SideBySideTableProps): ReactNode {
  return (
    <Table label={`${label} in each campaign`}>
      <thead>
        <tr>
          <Th className="w-[28%]">{label}</Th>
          {names.map((name, at) => (
            <Th key={at} className="w-[36%] max-w-0 truncate" title={name}>
              {LETTERS[at]}: {name}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name}>
            <Td className="text-slate-600">{name}</Td>
            {values.map((value, at) => (
              <Td key={at} className="tabular-nums wrap-anywhere">
                {value}
              </Td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
