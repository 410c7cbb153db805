import { askDecimalMark, type DecimalMark, parseNumber } from "../decimal-mark";
import { cleanCell, type Delimiter, type Head } from "../delimited";
import type { Source } from "../source";
import { anonymousReference, type ListLayout, looksLikeScore, probeOf } from "./layout";

/** A list of scores of one class, as pyeer takes them: the last field of each line, below a heading or none. */
export function oneClassLayout(source: Source, head: Head, mated: boolean, decimal?: DecimalMark): ListLayout {
  const lastCells = (delimiter: Delimiter): string[] => head(delimiter).map(({ cells }) => cleanCell(cells.at(-1)));
  const endsInNumbers = (delimiter: Delimiter): boolean => {
    const marks: DecimalMark[] = decimal ? [decimal] : ["point", "comma"];
    const cells = lastCells(delimiter);
    return cells.filter((cell) => marks.some((mark) => parseNumber(cell, mark) !== null)).length >= cells.length / 2;
  };
  const delimiter = ([" ", ";", ","] as const).find(endsInNumbers) ?? " ";
  // "7,53" is a score, or a label and a score.
  const twoWays = lastCells(delimiter).find((cell) => /^\S*\d,\d+$/.test(cell));
  if (twoWays && delimiter === " " && !decimal) throw askDecimalMark(source, twoWays);

  const [first] = head(delimiter);
  const hasHeading = first && !looksLikeScore(lastCells(delimiter)[0]) && !/\d/.test(first.cells.join(""));
  return {
    shape: "list",
    label: mated ? "List of mated scores" : "List of non-mated scores",
    identified: false,
    values: "score",
    delimiter,
    line: hasHeading ? first.line : 0,
    names: ["score"],
    ragged: head(delimiter).some(({ cells }) => cells.length > 1),
    valueColumn: -1,
    probeColumns: [],
    referenceColumns: [],
    probe: () => probeOf(""),
    reference: () => anonymousReference(mated),
  };
}
