import { type MadeColumn, withMade } from "../apply-mapping";
import type { ListLayout } from "./layout";

/** The same layout over the file's own columns, so that a mapping costs nothing for a probe or reference seen before. */
export function overOwnColumns(layout: ListLayout, made: MadeColumn[]): ListLayout {
  if (made.length === 0) return layout;
  const among = (columns: number[]): MadeColumn[] => made.filter(({ at }) => columns.includes(at));
  const own = (columns: number[]): number[] => [
    ...new Set(columns.flatMap((column) => (column < layout.names.length ? column : (among([column])[0]!.from ?? [])))),
  ];
  const [ofProbe, ofReference] = [among(layout.probeColumns), among(layout.referenceColumns)];
  return {
    ...layout,
    probeColumns: own(layout.probeColumns),
    referenceColumns: own(layout.referenceColumns),
    valueColumn: own([layout.valueColumn])[0]!,
    valueText: among([layout.valueColumn])[0]?.read,
    returnCode: among([layout.valueColumn])[0]?.returnCode,
    probe: (cells) => layout.probe(withMade(cells, ofProbe)),
    reference: (cells) => layout.reference(withMade(cells, ofReference)),
  };
}
