import type { Delimiter } from "./delimited";
import { parseDecimal } from "./numbers";
import { askAbout } from "./input-error";
import type { Source } from "./source";

/** `plain` is a point with no thousands separators, as containers other than text hold numbers. */
export type DecimalMark = "point" | "comma" | "plain";

const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/,
};

/** A number as a person or a spreadsheet writes it, with or without thousands separators. Null if it is none. */
export function parseNumber(cell: string, mark: DecimalMark): number | null {
  if (mark === "plain") return parseDecimal(cell.replace("\u2212", "-"));
  const plain = mark === "point" ? parseDecimal(cell) : null;
  if (plain !== null) return plain;
  const text = cell.replace("\u2212", "-").replace(/(?<=\d)[\s'’](?=\d{3}(\D|$))/g, "");
  const digits = GROUPED[mark].test(text) ? text.replaceAll(mark === "point" ? "," : ".", "") : text;
  if (mark === "point") return parseDecimal(digits);
  return digits.includes(".") ? null : parseDecimal(digits.replace(",", "."));
}

export function askDecimalMark(source: Source, example: string): Error {
  return askAbout(source, `"${example}" can be read in two ways. Which mark starts the decimals?`, "decimal", {
    point: "A point, as in 1,234.5",
    comma: "A comma, as in 1.234,5",
  });
}

/**
 * The mark that a column's values settle, or nothing if they have neither. Where each reads both ways, the user is
 * asked, unless `threeDecimalsUsual` and the mark is the usual one for such a file.
 */
export function decimalMarkOf(
  source: Source,
  samples: string[],
  delimiter: Delimiter,
  threeDecimalsUsual: boolean,
): DecimalMark | undefined {
  const marked = samples.filter((sample) => /[.,]/.test(sample));
  const only = (mark: DecimalMark, other: DecimalMark): number =>
    marked.filter((sample) => parseNumber(sample, mark) !== null && parseNumber(sample, other) === null).length;
  const [points, commas] = [only("point", "comma"), only("comma", "point")];
  if (points + commas > 0) return commas > points ? "comma" : "point";

  const example = marked.find((sample) => parseNumber(sample, "point") !== null);
  if (example === undefined) return undefined;
  const seen = example.includes(",") ? "comma" : "point";
  // Thousands separators show beside small whole numbers. Without any, 12.345 has three decimals.
  const isUsual =
    seen === usualMark(delimiter) || (seen === "point" && !samples.some((sample) => /^[+-]?\d+$/.test(sample)));
  if (threeDecimalsUsual && isUsual) return seen;
  throw askDecimalMark(source, example);
}

export function usualMark(delimiter: Delimiter): DecimalMark {
  return delimiter === ";" ? "comma" : "point";
}
