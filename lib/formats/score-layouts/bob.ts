import { codeAt, textAt } from "../cells";
import type { Head } from "../delimited";
import { CellFault } from "../problems";
import { anonymousReference, type ListLayout, looksLikeScore, probeOf } from "./layout";

const COLUMNS = [
  ["class", "score"],
  ["reference", "probe", "label", "score"],
  ["reference", "model", "probe", "label", "score"],
];

/** The header-less files of Idiap's bob. A label names a sample's file, and is no transaction id. */
export function bobLayout(head: Head): ListLayout | undefined {
  const rows = head(" ").filter(({ cells }) => !cells[0]!.startsWith("#"));
  const fits = (names: string[], cells: string[]): boolean =>
    cells.length === names.length &&
    looksLikeScore(cells.at(-1)) &&
    // A table with another delimiter, and a space after it, is not this layout.
    !cells.some((cell) => /^[,;|]|[,;|]$/.test(cell)) &&
    (names.length > 2 || /^[+-]?1(\.0*)?$/.test(cells[0]!));
  const names = COLUMNS.find((columns) => rows.filter(({ cells }) => fits(columns, cells)).length > rows.length / 2);
  if (!names) return undefined;

  const common = {
    shape: "list",
    delimiter: " ",
    line: 0,
    names,
    values: "score",
    valueColumn: names.length - 1,
  } as const;
  if (names.length === 2) {
    return {
      ...common,
      label: "bob, 2 columns",
      identified: false,
      probeColumns: [],
      referenceColumns: [0],
      probe: () => probeOf(""),
      reference: (cells) => {
        const mark = Number(textAt(cells, 0));
        if (Math.abs(mark) !== 1) throw new CellFault("it should be 1 for mated or -1 for non-mated", 0);
        return anonymousReference(mark === 1);
      },
    };
  }
  const probeColumn = names.indexOf("probe");
  return {
    ...common,
    label: `bob, ${names.length} columns`,
    identified: true,
    probeColumns: [probeColumn],
    referenceColumns: [0],
    probe: (cells) => probeOf(codeAt(cells, probeColumn)),
    reference: (cells) => ({ subject: codeAt(cells, 0), instance: "" }),
  };
}
