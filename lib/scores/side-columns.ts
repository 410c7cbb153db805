import { isSample, type Probe, type Reference } from "@/lib/formats/comparison";
import type { ScoreTable } from "./table";

/** The columns in which a file names one side of its comparisons, and each item's cells. */
export interface SideColumns {
  names: string[];
  rows: (string | number)[][];
}

export const REFERENCE_COLUMNS = ["reference_subject", "reference_instance"];
export const PROBE_COLUMNS = ["probe_subject", "probe_instance", "transaction", "attempt", "sample_id"];

export function probeCells({ subject, instance, transaction, attempt, sampleId }: Probe): (string | number)[] {
  return [subject, instance, transaction, attempt, sampleId];
}

export function referenceCells({ subject, instance }: Reference): string[] {
  return [subject, instance];
}

/** For a table that is identified, by subjects or by samples. */
export function sideColumns({ references, probes }: ScoreTable): { references: SideColumns; probes: SideColumns } {
  return {
    references: references.some(isSample)
      ? { names: ["reference_sample_id"], rows: references.map(({ instance }) => [instance]) }
      : { names: REFERENCE_COLUMNS, rows: references.map(referenceCells) },
    probes: probes.some(isSample)
      ? { names: ["sample_id"], rows: probes.map(({ instance }) => [instance]) }
      : { names: PROBE_COLUMNS, rows: probes.map(probeCells) },
  };
}
