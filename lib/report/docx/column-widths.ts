import { sum } from "es-toolkit";
import type { BlockOf } from "../contents";
import type { Cell } from "../model";
import { TEXT_WIDTH } from "./styles";

export const CELL_PADDING = 110;

/** A little over the mean width of a character of table text, so that an estimate errs on the wide side. */
const CHARACTER = 98;
/** A longer word, such as a hash, may break. */
const LONGEST_WORD = 20;

export function linesOf(cell: Cell): string[] {
  return typeof cell === "string" ? [cell] : [cell.strong, ...(cell.details ?? [])];
}

function widthFor(texts: string[], most: number): number {
  const longest = texts.reduce((length, text) => Math.max(length, text.length), 1);
  return (Math.min(most, longest) + 1) * CHARACTER + 2 * CELL_PADDING;
}

/** Fixed, since Word and LibreOffice would each fit columns in their own way. Words stay whole if the page allows. */
export function columnWidths({ columns, rows }: BlockOf<"table">): number[] {
  const needs = columns.map(({ title, kind }, at) => {
    const lines = rows.flatMap((row) => linesOf(row[at] ?? ""));
    const words = [title, ...lines].flatMap((line) => line.split(/[ \n]/));
    const least = widthFor(kind === "number" ? [...words, ...lines] : words, LONGEST_WORD);
    return { least, more: widthFor([title, ...lines], kind === "wide" ? 70 : 30) - least, wide: kind === "wide" };
  });
  const widths = needs.map(({ least }) => least);
  const grow = (weights: number[], most: number): void => {
    const share = Math.min(most, Math.max(0, TEXT_WIDTH - sum(widths)) / (sum(weights) || 1));
    weights.forEach((weight, at) => (widths[at]! += weight * share));
  };
  grow(
    needs.map(({ more }) => more),
    1,
  );
  grow(
    needs.map(({ wide }) => Number(wide)),
    Infinity,
  );
  return widths.map((width) => Math.floor((width * TEXT_WIDTH) / sum(widths)));
}
