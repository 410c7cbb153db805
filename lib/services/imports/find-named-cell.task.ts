import { lowerCase } from "es-toolkit";
import { NameFinder } from "@/lib/protocol/name-finder";
import type { Identity } from "@/lib/protocol/person";
import { type TableFile, withScoreTables } from "./score-tables";
import { readStoredLog } from "./stored-log";

export interface EvidenceFiles {
  logFiles: TableFile[];
  scoreFiles: TableFile[];
}

/** Says where a cell that an export would hold has one of these people's names or contacts, without quoting it. */
export function findNamedCell({ people, logFiles, scoreFiles }: EvidenceFiles & { people: Identity[] }): string | null {
  const finder = new NameFinder(people);
  const clean = new Set<string>();
  function placeIn({ name }: TableFile, rows: object[]): string | null {
    for (const row of rows) {
      for (const [field, cell] of Object.entries(row)) {
        if (typeof cell !== "string" || clean.has(cell)) continue;
        if (finder.redact(cell) !== cell)
          return `${finder.redact(name)} has a crew member's name or contact in a row's ${lowerCase(field)}`;
        clean.add(cell);
      }
    }
    return null;
  }
  const places = [
    ...logFiles.map((file) => placeIn(file, readStoredLog(file.path))),
    ...scoreFiles.map((file) =>
      withScoreTables([file], ([table]) => placeIn(file, [...table!.probes, ...table!.references])),
    ),
  ];
  return places.find(Boolean) ?? null;
}
