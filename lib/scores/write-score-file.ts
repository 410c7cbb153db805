import { csvLine } from "@/lib/formats/csv-writer";
import { type SideColumns, sideColumns } from "./side-columns";
import type { ScoreTable } from "./table";

/** A table as text that `readScores` reads back to the same rows: our own CSV, or bob's two columns without subject ids. */
export function* writeScoreFile(table: ScoreTable): Iterable<string> {
  const { identified, values } = table;
  const columns = sideColumns(table);
  const texts = ({ rows }: SideColumns): string[] => rows.map((cells) => `${csvLine(cells)},`);
  if (identified) yield `${csvLine([...columns.references.names, ...columns.probes.names, values])}\n`;
  const references = identified
    ? texts(columns.references)
    : table.references.map(({ subject }) => (subject ? "-1 " : "1 "));
  const probes = identified ? texts(columns.probes) : table.probes.map(() => "");
  const write = values === "score" ? String : (score: number): string => ["reject", "accept"][score] ?? "fta";
  for (const { probe, reference, score } of table.blocks()) {
    let text = "";
    for (let at = 0; at < score.length; at++)
      text += `${references[reference[at]!]}${probes[probe[at]!]}${write(score[at]!)}\n`;
    yield text;
  }
}
