import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { TARGET_COLUMNS } from "@/lib/formats/target-columns";
import { Select } from "../form/choice-fields";
import { Table, Td, Th } from "../table/table";
import { TableFrame } from "./file-panel";
import { assignColumn, type MappingEditor } from "./mapping-rules";

const VALUES_SHOWN = 4;
/** A matrix has a column for each reference, and needs no mapping. */
const COLUMNS_SHOWN = 200;

export function ColumnsTable({ file, mapping, onChange }: MappingEditor): ReactNode {
  return (
    <TableFrame>
      <Table label="Columns of the file">
        <thead>
          <tr>
            <Th>In the file</Th>
            <Th>First values</Th>
            <Th className="w-72">Holds</Th>
          </tr>
        </thead>
        <tbody>
          {file.columns.slice(0, COLUMNS_SHOWN).map((column, at) => (
            <tr key={at}>
              <Td className="font-medium wrap-anywhere">{mapping.headerless ? `Column ${column}` : column || "–"}</Td>
              <Td className="font-mono text-xs wrap-anywhere text-slate-600">
                {uniq(file.samples.flatMap((row) => row[at] || []))
                  .slice(0, VALUES_SHOWN)
                  .join(" · ")}
              </Td>
              <Td className="min-w-52 py-1.5!">
                <Select
                  aria-label={`Column ${column} holds`}
                  value={mapping.columns?.[column] ?? ""}
                  onChange={({ target }) => onChange(assignColumn(mapping, column, target.value || null))}
                >
                  <option value="">Ignore it</option>
                  {TARGET_COLUMNS[file.kind].map(({ name, label }) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </Select>
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </TableFrame>
  );
}
