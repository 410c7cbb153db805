import { csvLine } from "@/lib/formats/csv-writer";
import type { ScoreTable } from "./table";

/** A table as text that `readScores` reads back to the same rows: our own CSV, or bob's two columns without subject ids. */
export function* writeScoreFile(table: ScoreTable): Iterable<string> {
  const { identified, values } = table;
  if (identified)
    yield `reference_subject,reference_instance,probe_subject,probe_instance,transaction,attempt,sample_id,${values}\n`;
  const references = table.references.map(({ subject, instance }) =>
    identified ? `${csvLine([subject, instance])},` : subject ? "-1 " : "1 ",
  );
  const probes = table.probes.map(({ subject, instance, transaction, attempt, sampleId }) =>
    identified ? `${csvLine([subject, instance, transaction, attempt, sampleId])},` : "",
  );
  const write = values === "score" ? String : (score: number): string => ["reject", "accept"][score] ?? "fta";
  for (const { probe, reference, score } of table.blocks()) {
    let text = "";
    for (let at = 0; at < score.length; at++)
      text += `${references[reference[at]!]}${probes[probe[at]!]}${write(score[at]!)}\n`;
    yield text;
  }
}
