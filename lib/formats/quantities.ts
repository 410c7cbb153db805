import { MINUTE_MS } from "./durations";
import { parseDecimal } from "./numbers";

/** A comma before three digits may mark thousands or decimals, so it is left for `parseDecimal` to refuse. */
const parseTyped = (text: string): number | null => parseDecimal(text.trim().replace(/,(\d{1,2})$/, ".$1"));

/** 0.07 × 100 is not 7 in floating point. */
const tidy = (value: number): number => Number(value.toPrecision(15));

/** `40` and `40 %` are 0.4. */
export function parseShare(text: string): number | null {
  const percent = parseTyped(text.replace(/%$/, ""));
  return percent === null ? null : tidy(percent / 100);
}

export function writeShare(share: number): string {
  return `${tidy(share * 100)} %`;
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, min: MINUTE_MS };

/** `800 ms`, `1.5 s` or `2 min` in whole milliseconds. A bare number is seconds. */
export function parseDuration(text: string): number | null {
  const [, amount = "", unit = "s"] = /^([\d.,]+)\s*(ms|s|min)?$/.exec(text.toLowerCase()) ?? [];
  const ms = tidy((parseTyped(amount) ?? NaN) * UNIT_MS[unit]!);
  return Number.isInteger(ms) ? ms : null;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms > MINUTE_MS && ms % MINUTE_MS === 0 ? `${ms / MINUTE_MS} min` : `${ms / 1000} s`;
}
