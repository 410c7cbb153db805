import { type Table, TableRow } from "docx";
import { sum } from "es-toolkit";
import { COLOURS, VERDICT_COLOURS } from "@/lib/charts/theme";
import type { BlockOf } from "../contents";
import { rule, TEXT_WIDTH } from "./styles";
import { cellOf, grid } from "./tables";
import { runs, styled } from "./text";

const PADDING = 160;

export function verdictBox({ title, verdict, label, facts, reasons }: BlockOf<"verdict">): Table {
  const colour = verdict ? VERDICT_COLOURS[verdict] : COLOURS.muted;
  // The claim comes first, and is the longest. The rest line up from one verdict to the next.
  const shares = facts.map((_, at) => (at === 0 ? 1.35 : 1));
  const widths = shares.map((share) => Math.floor((share * TEXT_WIDTH) / sum(shares)));
  const across = { columnSpan: facts.length };
  const heading = styled(
    "Fact",
    [...runs(`${title}\t`, { bold: true, size: 22 }), ...runs(label, { bold: true, size: 22, color: colour })],
    { keepNext: true, spacing: { before: 80 }, tabStops: [{ type: "right", position: sum(widths) - 2 * PADDING }] },
  );
  const figures = facts.map((fact, at) =>
    cellOf(widths[at]!, [
      styled("Label", fact.label, { keepNext: true }),
      styled("Fact", runs(fact.value, { bold: true }), { keepNext: reasons.length > 0, spacing: { after: 40 } }),
    ]),
  );
  const why = reasons.map((reason) => styled("TableText", reason, { spacing: { before: 30, after: 50 } }));
  const rows = [
    [cellOf(sum(widths), [heading], across)],
    figures,
    ...(why.length > 0 ? [[cellOf(sum(widths), why, { ...across, borders: { top: rule(COLOURS.grid) } })]] : []),
  ];
  const edge = rule(COLOURS.line);
  return grid(
    widths,
    rows.map((children) => new TableRow({ cantSplit: true, children })),
    {
      margins: { top: 70, bottom: 70, left: PADDING, right: PADDING },
      borders: { top: edge, right: edge, bottom: edge, left: rule(colour, 2.5) },
    },
  );
}
