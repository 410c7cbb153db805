const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A plain decimal number, or null. Unlike `Number`, it refuses "", "0x10" and "Infinity". */
export function parseDecimal(text: string): number | null {
  return DECIMAL.test(text) ? Number(text) : null;
}

export const RATE_HINT = "Write a rate above 0 and below 1, such as 0.0001, 0.01% or 1:10000";

/** Reads `0.0001`, `0.01 %` or `1:10,000`. Null unless the rate is above 0 and below 1. */
export function parseRate(input: string): number | null {
  const text = input.replace(/\s/g, "");
  const odds = /^1[:/]([1-9]\d{0,2}(?:,\d{3})+|\d+)$/.exec(text)?.[1];
  const decimal = text.replace(/^0,/, "0.");
  let rate: number | null;
  if (odds) rate = 1 / Number(odds.replaceAll(",", ""));
  else if (decimal.endsWith("%")) {
    const percent = parseDecimal(decimal.slice(0, -1).replace(/^(\d+),(\d{1,2})$/, "$1.$2"));
    // 0.07 / 100 is not the double nearest to 0.0007.
    rate = percent === null ? null : Number((percent / 100).toPrecision(15));
  } else rate = parseDecimal(decimal);
  return rate !== null && rate > 0 && rate < 1 ? rate : null;
}

/** 266772 as "266,772". `Intl` would cost the command line 20 ms at every start. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 error", "2 errors", "3 people". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A fraction as a percentage with the given significant digits, never in exponent form. */
export function formatPercent(rate: number | null, digits = 3): string {
  if (rate === null) return "–";
  const percent = Number((rate * 100).toPrecision(digits));
  const decimals = percent === 0 ? 0 : Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(percent))));
  return `${percent.toFixed(Math.min(decimals, 100)).replace(/\.0*$|(\.\d*?)0+$/, "$1")}\u00a0%`;
}

/** A rate shown beside a claim gets as many digits as it takes not to look equal to it. */
export function formatAgainst(rate: number | null, claim: number | null): string {
  let digits = 3;
  while (digits < 12 && rate !== claim && formatPercent(rate, digits) === formatPercent(claim, digits)) digits++;
  return formatPercent(rate, digits);
}

/** A claim or a confidence, as it was entered. */
export function formatClaim(rate: number | null): string {
  return formatPercent(rate, 6);
}

/** 0.0001 as "1:10,000". */
export function formatOdds(rate: number): string {
  return `1:${formatCount(Math.round(1 / rate))}`;
}
