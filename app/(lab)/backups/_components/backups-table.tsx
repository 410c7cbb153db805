import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { LocalTime } from "@/app/_components/ui/local-time";
import { formatCount } from "@/lib/formats/numbers";
import type { BackupView } from "@/lib/services/backup/list-backups";
import { megabytes } from "@/lib/services/backup/manifest";

const STATES = {
  complete: <Badge tone="good">Complete</Badge>,
  unfinished: <Badge tone="warning">Not complete</Badge>,
  restored: <Badge tone="info">Restored here</Badge>,
};

export function BackupsTable({ backups }: { backups: BackupView[] }): ReactNode {
  return (
    <Table label="Latest backups">
      <thead>
        <tr>
          <Th>Taken</Th>
          <Th>By</Th>
          <Th>State</Th>
          <Th numeric>Rows</Th>
          <Th numeric>Files</Th>
          <Th numeric>Unpacked</Th>
        </tr>
      </thead>
      <tbody>
        {backups.map(({ id, takenAt, by, state, rows, files, bytes }) => (
          <tr key={id}>
            <Td>
              <LocalTime at={takenAt} />
            </Td>
            <Td className="wrap-anywhere">{by ?? "Command line"}</Td>
            <Td>{STATES[state]}</Td>
            <Td numeric>{formatCount(rows)}</Td>
            <Td numeric>{formatCount(files)}</Td>
            <Td numeric>{megabytes(bytes)}</Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
