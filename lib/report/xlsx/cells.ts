import type { CellObject } from "write-excel-file/node";
import { formatAgainst, formatClaim } from "@/lib/formats/numbers";
import { zonedTime } from "../zoned-time";
import { visibleText } from "@/lib/formats/visible-text";

/** A bare string is text, and a bare number is a count. */
export type Value = string | number | null | CellObject;

/** Excel calls a file damaged if a cell holds more. */
const MOST_CHARACTERS = 32_767;
const CUT = " [cut short]";

function text(value: string): CellObject {
  const whole = visibleText(value);
  const fitting = whole.length > MOST_CHARACTERS ? whole.slice(0, MOST_CHARACTERS - CUT.length) + CUT : whole;
  // Spreadsheets read "_x0041_" as "A". The text format keeps "=1+1" from becoming a formula when the cell is edited.
  const escaped = fitting.replace(/_(?=x[\da-f]{1,4}_)/gi, "_x005F_");
  // The library keeps its texts in a plain object, where "constructor" would find a function and damage the file.
  const kept = escaped in Object.prototype ? `_x00${escaped.charCodeAt(0).toString(16)}_${escaped.slice(1)}` : escaped;
  return { type: String, value: kept, wrap: true, ...(/^\s*[=+\-@]/.test(whole) && { format: "@" }) };
}

export function toCell(value: Value): CellObject {
  if (value === null || value === "") return {};
  if (typeof value === "string") return text(value);
  return typeof value === "number" ? { type: Number, value, format: "#,##0" } : value;
}

function percentage(value: number, printed: string): CellObject {
  const decimals = /\.\d+/.exec(printed)?.[0].replace(/\d/g, "0") ?? "";
  return { type: Number, value, format: `0${decimals}%` };
}

/** The exact fraction, shown with the digits that the report prints. */
export function rateCell(value: number | null, claim: number | null = null): Value {
  return value === null ? null : percentage(value, formatAgainst(value, claim));
}

export function claimCell(value: number | null): Value {
  return value === null ? null : percentage(value, formatClaim(value));
}

/** A score, with no grouping or rounding. */
export function plainNumber(value: number): Value {
  return { type: Number, value };
}

/** A spreadsheet's dates have no zone, so this is the time on the campaign's clock. */
export function timeCell(instant: string | undefined, timeZone: string): Value {
  if (instant === undefined) return null;
  const value = new Date(`${zonedTime(new Date(instant).getTime(), timeZone).replace(" ", "T")}Z`);
  return { type: Date, value, format: "yyyy-mm-dd hh:mm:ss" };
}
