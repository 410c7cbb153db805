import { probeKey } from "@/lib/formats/comparison";
import { InputError, type Problem } from "@/lib/formats/input-error";
import { cleanCell } from "@/lib/formats/delimited";
import type { Source } from "@/lib/formats/source";
import { CellCodes } from "./cell-codes";
import { comparisonKey, ConflictingScores, isSameScore } from "./repeats";
import { inspectScoreFile, type ReadOptions } from "./score-file";
import { bySample } from "./score-index";

/** For all the files, or for each. */
type Options = ReadOptions | ((source: Source) => ReadOptions);

/** Runs `work`. If it finds conflicting scores, reads the files again to name their lines, which a table does not keep. */
export async function withConflictLines<Result>(
  sources: Source[],
  options: Options,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ConflictingScores)) throw error;
    const { message, problems, unlisted } = error.refusal;
    const located = (await locate(sources, options, error)).slice(0, problems.length);
    // Fewer are found where the other score is in an earlier import.
    if (located.length === 0) throw error;
    throw new InputError(message, { problems: located, unlisted: unlisted + problems.length - located.length });
  }
}

async function locate(sources: Source[], options: Options, { keys, probes }: ConflictingScores): Promise<Problem[]> {
  const first = new Map<string, { score: number; text: string; place: string }>();
  const problems: Problem[] = [];
  for (const source of sources) {
    const { layout, readValue, forEachRow } = await inspectScoreFile(
      source,
      typeof options === "function" ? options(source) : options,
    );
    if (layout.shape === "matrix") continue;
    const isSought = new CellCodes(layout.probeColumns, (cells) => {
      const probe = layout.probe(cells);
      return Number(probe !== null && probes.has(probeKey(bySample(probe))));
    });
    await forEachRow(({ cells, line }) => {
      if (!isSought.of(cells)) return;
      const probe = layout.probe(cells);
      const key = probe && comparisonKey(bySample(probe), layout.reference(cells));
      if (!key || !keys.has(key)) return;
      const score = readValue(cells, layout.valueColumn);
      const text = cleanCell(cells.at(layout.valueColumn));
      const earlier = first.get(key);
      if (!earlier) first.set(key, { score, text, place: `line ${line} of ${source.name}` });
      else if (!isSameScore(earlier.score, score)) {
        const cause = `the same comparison has ${earlier.text || "no score"} on ${earlier.place}`;
        problems.push({ file: source.name, line, column: layout.names.at(layout.valueColumn), value: text, cause });
      }
    });
  }
  return problems;
}
