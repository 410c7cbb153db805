import type { ReactNode } from "react";
import { formatCount } from "@/lib/formats/numbers";
import type { ImportPreview } from "@/lib/protocol/import-preview";
import { Table, Td, Th } from "../table/table";
import { StatTiles } from "../ui/stat-tiles";
import { PanelPart, TableFrame } from "./file-panel";

const NO_VERDICTS = "Errors and verdicts are shown only after the import, so that no file is chosen for its result.";

export function PreviewFigures({ preview: { rows, people, effect, totals } }: { preview: ImportPreview }): ReactNode {
  const { account, changes } = effect;
  const counts = {
    "Rows read": rows,
    ...(account && { Used: account.used, "Left out": account.read - account.used }),
    ...(people > 0 && { People: people }),
  };
  return (
    <>
      <StatTiles stats={Object.entries(counts).map(([label, count]) => ({ label, value: formatCount(count) }))} />
      <div className="grid gap-5 empty:hidden lg:auto-cols-fr lg:grid-flow-col">
        {changes.length + totals.length > 0 && (
          <PanelPart title="What will change" hint={account ? NO_VERDICTS : undefined}>
            <div className="flex flex-col gap-2">
              {totals.length > 0 && (
                <Counts
                  label="Before and after"
                  headers={["In the campaign", "Now", "After"]}
                  rows={totals.map(({ label, before, after }) => [label, before, after])}
                />
              )}
              {changes.map((change) => (
                <p key={change} className="wrap-anywhere">
                  {change}
                </p>
              ))}
            </div>
          </PanelPart>
        )}
        {account && account.leftOut.length > 0 && (
          <PanelPart
            title="Why rows are left out"
            hint={
              account.leftOut.some(({ rows }) => rows < 0)
                ? "Below zero: earlier rows that this file frees from that reason."
                : "They are kept with the file, and do not count."
            }
          >
            <Counts
              label="Rows left out"
              headers={["Reason", "Rows"]}
              rows={account.leftOut.map(({ label, rows }) => [label, rows])}
            />
          </PanelPart>
        )}
      </div>
    </>
  );
}

interface CountsProps {
  label: string;
  headers: string[];
  rows: [string, ...number[]][];
}

function Counts({ label, headers, rows }: CountsProps): ReactNode {
  return (
    <TableFrame>
      <Table label={label}>
        <thead>
          <tr>
            {headers.map((header, at) => (
              <Th key={header} numeric={at > 0}>
                {header}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...counts]) => (
            <tr key={name}>
              <Td>{name}</Td>
              {counts.map((count, at) => (
                <Td key={at} numeric>
                  {formatCount(count)}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </TableFrame>
  );
}

export function SampleRows({ rows }: { rows: ImportPreview["sample"] }): ReactNode {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <TableFrame>
      <Table label="Sample rows">
        <thead>
          <tr>
            {columns.map((column) => (
              <Th key={column}>{column}</Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {columns.map((column) => (
                <Td key={column} className="font-mono text-xs whitespace-nowrap">
                  {row[column] || "–"}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </TableFrame>
  );
}
