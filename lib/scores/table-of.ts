import type { Probe, Reference } from "@/lib/formats/comparison";
import type { ScoreTable } from "./table";
import { TableWriter } from "./table-writer";

export interface Comparison {
  probe: Probe;
  reference: Reference;
  score: number;
}

/** A table of comparisons that came from no file. */
export function tableOf(
  name: string,
  comparisons: Iterable<Comparison>,
  values: ScoreTable["values"] = "score",
): ScoreTable {
  const writer = new TableWriter(name);
  for (const { probe, reference, score } of comparisons) {
    const { subject, instance, transaction, attempt, sampleId } = probe;
    writer.add(
      writer.probeCode({ subject, instance, transaction, attempt, sampleId }),
      writer.referenceCode({ subject: reference.subject, instance: reference.instance }),
      score,
    );
  }
  return writer.finish({ layout: "Named columns", identified: true, values });
}
