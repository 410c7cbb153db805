import { DAY_MS } from "../durations";
import { refuseFile } from "../input-error";
import { LIMITS } from "../limits";
import { formatCount } from "../numbers";
import type { Source } from "../source";

export const NOT_CALCULATED = "#NOT-CALCULATED!";

/** A cell that holds at most a formula and a value. A name may have a namespace's prefix. */
const CELL = new RegExp(
  [
    String.raw`<(?<ns>(?:\w+:)?)c(?<attributes>\s[^<>]*[^<>/])>\s*`,
    String.raw`(?<formula><\k<ns>f\b[^<>]*>(?:[^<]*<\/\k<ns>f>)?\s*)?`,
    String.raw`(?:<\k<ns>v\b[^<>]*>(?:(?<value>[^<]*)<\/\k<ns>v>)?\s*)?<\/\k<ns>c>`,
  ].join(""),
  "g",
);
const ADDRESS = /<(?:\w+:)?(c|row)\s[^<>]*>/g;
const HALF_A_MILLISECOND = 0.5 / DAY_MS;

const attribute = (tag: string, name: string): string | undefined => {
  const start = tag.indexOf(` ${name}=`) + name.length + 2;
  return start > name.length + 1 ? tag.slice(start + 1, tag.indexOf(tag[start]!, start + 1)) : undefined;
};

/** Each cell style's number format. */
function numberFormats(styles: string): string[] {
  const tags = (xml: string, name: string): string[] => xml.match(new RegExp(`<(\\w+:)?${name}\\b[^<>]*>`, "g")) ?? [];
  const codes = new Map(
    tags(styles, "numFmt").map((tag) => [attribute(tag, "numFmtId"), attribute(tag, "formatCode")]),
  );
  return tags(styles.split("cellXfs")[1] ?? "", "xf").map((tag) => {
    const id = attribute(tag, "numFmtId");
    return (codes.get(id) ?? (id === "22" ? "yy" : "")).slice(0, 100).replaceAll("&quot;", '"');
  });
}

/** How far a sheet's values reach. The library fills that whole rectangle, so one far cell could take all memory. */
function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (const [tag, name] of xml.matchAll(ADDRESS)) {
    const address = attribute(tag, "r") ?? "";
    let [column, at] = [0, 0];
    for (; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64;
    const row = Number(address.slice(at)) || 0;
    // Formatting alone can reach a spreadsheet's last row, but nothing goes beyond it.
    if (row <= 2 ** 20 && (name === "row" || tag.endsWith("/>"))) continue;
    rows = Math.max(rows, row);
    columns = Math.max(columns, column);
  }
  return { rows, columns };
}

/**
 * Rewrites the cells that the library would not give as a spreadsheet shows them. It takes an error or a formula without
 * a result for an empty cell, which is a failed comparison; it gives 7 for a code shown as 007; and it rounds times down.
 */
export function sheetMender(source: Source, styles: string): (xml: string) => string {
  const formats = numberFormats(styles);
  let cells = 0;
  function mend(cell: string, ns: string, attributes: string, formula: string | undefined, value = ""): string {
    const holding = (text: string, own = ` r="${attribute(attributes, "r")}" t="str"`): string =>
      `<${ns}c${own}><${ns}v>${text}</${ns}v></${ns}c>`;
    const type = attribute(attributes, "t") ?? "n";
    if (type === "e") return holding(value);
    if (formula && value === "" && type !== "str") return holding(NOT_CALCULATED);
    // Without an offset, the library would take such a date to be in the server's zone.
    if (type === "d") return holding(value);
    const format = formats[Number(attribute(attributes, "s"))];
    if (type !== "n" || value === "" || !format) return cell;
    const [, prefix, zeros] = /^((?:"[\w -]*"|\\[\w -])*)(00+)$/.exec(format) ?? [];
    if (zeros && /^\d+$/.test(value)) return holding(prefix!.replace(/["\\]/g, "") + value.padStart(zeros.length, "0"));
    return /^[^"#]*(yy|h:mm)/i.test(format) ? holding(String(Number(value) + HALF_A_MILLISECOND), attributes) : cell;
  }
  return (xml) => {
    if (!xml.includes("sheetData")) return xml;
    const { rows, columns } = extentOf(xml);
    if (rows > LIMITS.xlsxRows || (cells += rows * columns) > LIMITS.xlsxCells) {
      const most = `${formatCount(LIMITS.xlsxRows)} rows or ${formatCount(LIMITS.xlsxCells)} cells`;
      throw refuseFile(source, `its sheets span more than ${most}. Save it as CSV`);
    }
    return xml.replace(CELL, mend);
  };
}
